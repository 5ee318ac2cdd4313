# Each pinwatch_LANGUAGE.ts here is compiled into the editor and offered under View > Language.
#
# The German translation was written by a language model; no native speaker has reviewed it. It leaves keys, verdict
# names and other words of the file format as they are, and keeps to these terms:
#   assertion Zusicherung   block Baustein       case Testfall    firing Ausführung   good run Gutlauf
#   guard Wächter           limit Grenze         probe Sonde      run Lauf            sample Abtastwert
#   setup Vorbereitung      step Schritt         verdict Urteil   wire Verbindung     teardown Nachbereitung
#   check Prüfung           cursor Cursor        curve Kurve      view Ansicht        reference run Referenz
#   overlay überlagern      line up ausrichten   slice Abschnitt  margin Zuschlag     suggest vorschlagen
#   watch beobachten        the views: Entwurf, Signale, Ergebnisse
#   plot: Plot (a picture), darstellen (a signal), auftragen über (against another)
#   recording: Anlernen (of a good run), Aufzeichnung (a file)
#   requirement Anforderung    verify nachweisen          coverage Abdeckung         library Bibliothek
#   rule Regel                 measure Messgröße          spectrum Spektrum          mask Maske
#   formula Formel             limit lines Grenzlinien    corner Eckpunkt            variant Variante
#   step list Schrittliste     clean-up Aufräumen         traffic Datenverkehr       secret Geheimwert
#   station Station            history Historie           trial Probelauf            alert Alarm
#   unit under test Prüfling   try Versuch                retest Nachtest            operator Bediener
#   table of limits Grenzwerttabelle   control limits Eingriffsgrenzen   operator's screen Bedieneransicht
#   yield: Ausbeute, Erstausbeute (first pass), Endausbeute (final)
#   CAN: Frame, Botschaft (message), Datenbasis (database)
# PASS and FAIL stay, and so do "to", "in" and "contains" in examples of typed limits: the parser reads no German.
file(GLOB translations CONFIGURE_DEPENDS pinwatch_*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent)
set(entries "")
foreach(file IN LISTS compiled)
    cmake_path(GET file FILENAME name)
    string(APPEND entries "<file>${name}</file>")
endforeach()
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"/translations\">${entries}</qresource></RCC>\n")
qt_add_resources(sources "${CMAKE_CURRENT_BINARY_DIR}/translations.qrc")
add_library(pinwatch_translations OBJECT ${sources})
# Generated code is not for the linter, which runs as the launcher.
set_target_properties(pinwatch_translations PROPERTIES CXX_COMPILER_LAUNCHER "")
target_link_libraries(pinwatch_editor PRIVATE pinwatch_translations)

# Brings the files up to date with the source: cmake --build build/release --target update_translations
file(GLOB plugins CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/plugins/*/CMakeLists.txt")
list(TRANSFORM plugins REPLACE "/CMakeLists\\.txt$" "")
# The sample is not part of the product.
list(REMOVE_ITEM plugins "${PROJECT_SOURCE_DIR}/plugins/sample")
set(lupdate Qt6::lupdate -locations none -no-obsolete -I "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/src"
    "${PROJECT_SOURCE_DIR}/ui" ${plugins})
# The source is English, so that file has only the plurals.
set(commands COMMAND ${lupdate} -pluralonly -ts "${CMAKE_CURRENT_SOURCE_DIR}/pinwatch_en.ts")
list(FILTER translations EXCLUDE REGEX "_en\\.ts$")
if(translations)
    list(APPEND commands COMMAND ${lupdate} -ts ${translations})
endif()
add_custom_target(update_translations ${commands} VERBATIM)
