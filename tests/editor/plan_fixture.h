#pragma once

#include "editor/outlines/outline_view.h"
#include "window_fixture.h"

namespace pinwatch::test {

/// The whole editor on a page of the plan, and a user's hands for its trees.
class PlanFixture : public WindowFixture {
public:
    enum class Drop { Above, On, Below };

    /// `yaml` follows a diagram `main`. drive.csv beside the suite has the signals `speed`, which reaches 140 at 3 s,
    /// and `Brake Pedal`. `section` is the title of the page to open.
    PlanFixture(const QByteArray &yaml, const QString &section);

    void open(const QString &section);
    /// The main tree of the page in front, or the one of that object name.
    OutlineView &tree(const QString &name = {});
    /// The names in the main tree, with what each holds in brackets: "a(b c) d".
    QString outline();
    QModelIndex row(const QString &name);
    QString cell(const QString &name, int column) { return row(name).siblingAtColumn(column).data().toString(); }
    const PlanItem &firstItem() { return document().suite().plan.first(); }

    void choose(const QString &name, Qt::KeyboardModifiers modifiers = {});
    /// Presses a key or a shortcut with the focus in the main tree, or in another widget.
    void key(QKeyCombination combination, QWidget *widget = nullptr);
    /// Opens the main tree's context menu and clicks through it.
    [[nodiscard]] bool command(const QStringList &texts);
    /// Drags the selected rows. False if the tree refuses them there.
    bool dropAt(const QString &name, Drop where, Qt::DropAction action = Qt::MoveAction);
    /// Chooses an item in a combo box of the form.
    [[nodiscard]] bool pick(const QString &name, const QString &text);
    [[nodiscard]] bool tick(const QString &text);
    /// Undoes one step, and answers whether that leads back to the suite as it was opened.
    [[nodiscard]] bool undoes();
    /// Presses F5 and waits for the run's verdict.
    std::optional<Verdict> run();

private:
    Suite m_opened;
};

} // namespace pinwatch::test
