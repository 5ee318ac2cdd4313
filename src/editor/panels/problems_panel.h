#pragma once

#include <QTimer>
#include <QWidget>

namespace pinwatch {

class Document;
class ResultModel;
class ResultView;

/// The suite's errors and warnings, as it is edited. Choosing one goes to its place.
class ProblemsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ProblemsPanel(Document &document, QWidget *parent = nullptr);

    /// Brings the panel to the front, up to date.
    void present();

private:
    void refresh();

    Document &m_document;
    ResultModel *m_model;
    ResultView *m_view;
    QTimer m_pause; ///< Validating a large suite after each key would make typing slow
};

} // namespace pinwatch
