<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Choice</name>
    <message>
        <source>accept</source>
        <translation>annehmen</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>boolean</source>
        <translation>Wahrheitswert</translation>
    </message>
    <message>
        <source>case</source>
        <translation>Testfall</translation>
    </message>
    <message>
        <source>checking</source>
        <translation>prüfen</translation>
    </message>
    <message>
        <source>coils</source>
        <translation>Coils</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>konstant</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>enthält</translation>
    </message>
    <message>
        <source>continue</source>
        <translation>fortfahren</translation>
    </message>
    <message>
        <source>discrete-inputs</source>
        <translation>diskrete Eingänge</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>verwerfen</translation>
    </message>
    <message>
        <source>ends-with</source>
        <translation>endet mit</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>even</source>
        <translation>gerade</translation>
    </message>
    <message>
        <source>greater</source>
        <translation>größer</translation>
    </message>
    <message>
        <source>greater-or-equal</source>
        <translation>größer oder gleich</translation>
    </message>
    <message>
        <source>high-first</source>
        <translation>höherwertiges zuerst</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>halten</translation>
    </message>
    <message>
        <source>holding-registers</source>
        <translation>Halteregister</translation>
    </message>
    <message>
        <source>inactive</source>
        <translation>inaktiv</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>ohne Ergebnis</translation>
    </message>
    <message>
        <source>indented</source>
        <translation>eingerückt</translation>
    </message>
    <message>
        <source>input-registers</source>
        <translation>Eingangsregister</translation>
    </message>
    <message>
        <source>less</source>
        <translation>kleiner</translation>
    </message>
    <message>
        <source>less-or-equal</source>
        <translation>kleiner oder gleich</translation>
    </message>
    <message>
        <source>logarithmic</source>
        <translation>logarithmisch</translation>
    </message>
    <message>
        <source>low-first</source>
        <translation>niederwertiges zuerst</translation>
    </message>
    <message>
        <source>manual</source>
        <translation>von Hand</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>not-equal</source>
        <translation>ungleich</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>ungerade</translation>
    </message>
    <message>
        <source>once</source>
        <translation>einmal</translation>
    </message>
    <message>
        <source>one-line</source>
        <translation>einzeilig</translation>
    </message>
    <message>
        <source>point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>real</source>
        <translation>echt</translation>
    </message>
    <message>
        <source>recording</source>
        <translation>aufzeichnen</translation>
    </message>
    <message>
        <source>run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>sawtooth</source>
        <translation>Sägezahn</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>skip</source>
        <translation>überspringen</translation>
    </message>
    <message>
        <source>square</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>starts-with</source>
        <translation>beginnt mit</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>anhalten</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
</context>
<context>
    <name>Pinwatch</name>
    <message>
        <source>Assertion</source>
        <translation>Zusicherung</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Says how the one step that it holds must end, such as that a check must fail on an injected fault.</source>
        <translation>Legt fest, wie der eine enthaltene Schritt enden muss, etwa dass eine Prüfung bei einem eingespeisten Fehler fehlschlägt.</translation>
    </message>
    <message>
        <source>&quot;for&quot; needs &quot;holds: once&quot;</source>
        <translation>&quot;for&quot; erfordert &quot;holds: once&quot;</translation>
    </message>
    <message>
        <source>&quot;tolerate&quot; does not go with &quot;holds: once&quot;</source>
        <translation>&quot;tolerate&quot; passt nicht zu &quot;holds: once&quot;</translation>
    </message>
    <message>
        <source>with &quot;store&quot; nothing is judged, so &quot;tolerate&quot; needs &quot;holds: always&quot;</source>
        <translation>mit &quot;store&quot; wird nichts bewertet, daher erfordert &quot;tolerate&quot; &quot;holds: always&quot;</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Gilt</translation>
    </message>
    <message>
        <source>always: it is true at every point. once: it is true somewhere. If left out it is always, unless the results are stored.</source>
        <translation>always: an jedem Punkt wahr. once: irgendwo wahr. Ohne Angabe always, sofern die Ergebnisse nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Tolerate</source>
        <translation>Tolerieren</translation>
    </message>
    <message>
        <source>With always: it may be false for up to this long at a time.</source>
        <translation>Bei always: darf jeweils bis zu dieser Dauer falsch sein.</translation>
    </message>
    <message>
        <source>For at least</source>
        <translation>Mindestens für</translation>
    </message>
    <message>
        <source>With once: it must stay true for this long.</source>
        <translation>Bei once: muss so lange wahr bleiben.</translation>
    </message>
    <message>
        <source>Store as</source>
        <translation>Speichern als</translation>
    </message>
    <message>
        <source>The name under which later steps find the results as a signal.</source>
        <translation>Der Name, unter dem spätere Schritte die Ergebnisse als Signal finden.</translation>
    </message>
    <message>
        <source>Text if it passes</source>
        <translation>Text bei Erfolg</translation>
    </message>
    <message>
        <source>The result text with SUCCESS.</source>
        <translation>Der Ergebnistext bei SUCCESS.</translation>
    </message>
    <message>
        <source>Text if it fails</source>
        <translation>Text bei Fehlschlag</translation>
    </message>
    <message>
        <source>The result text with FAILED.</source>
        <translation>Der Ergebnistext bei FAILED.</translation>
    </message>
    <message>
        <source>Calculation</source>
        <translation>Berechnung</translation>
    </message>
    <message>
        <source>Checks a condition over signals, or makes a new signal of them.</source>
        <translation>Prüft eine Bedingung über Signale oder bildet aus ihnen ein neues Signal.</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>Episode</source>
        <translation>Episode</translation>
    </message>
    <message>
        <source>A part of the analysis. The time that it takes is measured, and an assertion can hold it.</source>
        <translation>Ein Teil der Analyse. Seine Dauer wird gemessen, und er kann in einer Zusicherung stehen.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Keeps steps together, to name or disable them as one.</source>
        <translation>Fasst Schritte zusammen, um sie gemeinsam zu benennen oder zu deaktivieren.</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Takes one of two branches, depending on variables.</source>
        <translation>Wählt anhand von Variablen einen von zwei Zweigen.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>True or false. It reads variables, not signals.</source>
        <translation>Wahr oder falsch. Liest Variablen, keine Signale.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Fallunterscheidung</translation>
    </message>
    <message>
        <source>Takes the first case that has the value of an expression, or else the default branch.</source>
        <translation>Wählt den ersten Fall mit dem Wert eines Ausdrucks, sonst den Standardzweig.</translation>
    </message>
    <message>
        <source>It reads variables, not signals.</source>
        <translation>Liest Variablen, keine Signale.</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>The signals to write, a column each.</source>
        <translation>Die zu schreibenden Signale, je eine Spalte.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The CSV file. One that exists is replaced.</source>
        <translation>Die CSV-Datei. Eine vorhandene wird ersetzt.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Writes signals to a CSV file; in a trigger, what is in its ranges.</source>
        <translation>Schreibt Signale in eine CSV-Datei; in einem Trigger nur dessen Bereiche.</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Plot</translation>
    </message>
    <message>
        <source>Puts a figure into the report; in a trigger, one for each range.</source>
        <translation>Fügt dem Bericht eine Abbildung hinzu; in einem Trigger eine je Bereich.</translation>
    </message>
    <message>
        <source>The signals to draw.</source>
        <translation>Die zu zeichnenden Signale.</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>The signal whose samples the probe sees.</source>
        <translation>Das Signal, dessen Abtastwerte die Sonde sieht.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>The type of probe.</source>
        <translation>Der Sondentyp.</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>Puts a probe of any type on a signal. It starts afresh in each range, and can learn its limits.</source>
        <translation>Setzt eine Sonde beliebigen Typs auf ein Signal. Sie beginnt in jedem Bereich neu und kann ihre Grenzen lernen.</translation>
    </message>
    <message>
        <source>&quot;within&quot; must be [min, max] in seconds, with 0 &lt;= min &lt;= max</source>
        <translation>&quot;within&quot; muss [min, max] in Sekunden sein, mit 0 &lt;= min &lt;= max</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Sobald</translation>
    </message>
    <message>
        <source>Each time this turns true is a stimulus.</source>
        <translation>Jeder Wechsel auf wahr ist eine Anregung.</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>The answer is the first moment, from the stimulus on, at which this is true.</source>
        <translation>Die Antwort ist der erste Zeitpunkt ab der Anregung, an dem dies wahr ist.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innerhalb von</translation>
    </message>
    <message>
        <source>The least and the most time from stimulus to answer, such as [0, 0.2].</source>
        <translation>Die kürzeste und die längste Zeit von der Anregung bis zur Antwort, etwa [0, 0.2].</translation>
    </message>
    <message>
        <source>If true already</source>
        <translation>Wenn schon wahr</translation>
    </message>
    <message>
        <source>An answer that was there before the stimulus proves nothing. With accept, it counts as immediate.</source>
        <translation>Eine Antwort, die schon vor der Anregung anlag, beweist nichts. Mit accept gilt sie als sofortig.</translation>
    </message>
    <message>
        <source>The name under which later steps find the latencies as a signal.</source>
        <translation>Der Name, unter dem spätere Schritte die Latenzen als Signal finden.</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>Checks that each stimulus is answered in time.</source>
        <translation>Prüft, ob jede Anregung rechtzeitig beantwortet wird.</translation>
    </message>
    <message>
        <source>a trigger needs either &quot;while&quot;, or &quot;from&quot; and &quot;until&quot;, or &quot;at&quot; and &quot;window&quot;</source>
        <translation>ein Trigger braucht entweder &quot;while&quot; oder &quot;from&quot; und &quot;until&quot; oder &quot;at&quot; und &quot;window&quot;</translation>
    </message>
    <message>
        <source>&quot;window&quot; must be [start, end] in seconds, with start &lt;= end</source>
        <translation>&quot;window&quot; muss [Anfang, Ende] in Sekunden sein, mit Anfang &lt;= Ende</translation>
    </message>
    <message>
        <source>the &quot;min&quot; of &quot;duration&quot; is above its &quot;max&quot;</source>
        <translation>&quot;min&quot; von &quot;duration&quot; liegt über &quot;max&quot;</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Solange</translation>
    </message>
    <message>
        <source>A range lasts as long as this is true.</source>
        <translation>Ein Bereich dauert, solange dies wahr ist.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Instead of While: a range opens where this is true.</source>
        <translation>Statt „Solange“: Ein Bereich beginnt, wo dies wahr ist.</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>With From: the range closes at the next point where this is true.</source>
        <translation>Mit „Von“: Der Bereich endet am nächsten Punkt, an dem dies wahr ist.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>Instead of While: there is a window around each point where this turns true.</source>
        <translation>Statt „Solange“: Um jeden Punkt, an dem dies wahr wird, liegt ein Fenster.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>With At: where the range starts and ends, counted from that point, such as [-1, 2].</source>
        <translation>Mit „Bei“: Anfang und Ende des Bereichs, von diesem Punkt aus gezählt, etwa [-1, 2].</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long each range must be.</source>
        <translation>Wie lang jeder Bereich sein muss.</translation>
    </message>
    <message>
        <source>Minimum duration</source>
        <translation>Mindestdauer</translation>
    </message>
    <message>
        <source>A shorter range fails.</source>
        <translation>Ein kürzerer Bereich schlägt fehl.</translation>
    </message>
    <message>
        <source>Maximum duration</source>
        <translation>Höchstdauer</translation>
    </message>
    <message>
        <source>A longer range fails.</source>
        <translation>Ein längerer Bereich schlägt fehl.</translation>
    </message>
    <message>
        <source>Cut ranges</source>
        <translation>Teilbereiche</translation>
    </message>
    <message>
        <source>A range that the data does not hold whole cannot pass (inconclusive), is taken as whole (accept), or is left out (drop).</source>
        <translation>Ein Bereich, den die Daten nicht ganz enthalten, kann nicht bestehen (inconclusive), gilt als vollständig (accept) oder entfällt (drop).</translation>
    </message>
    <message>
        <source>If never</source>
        <translation>Wenn nie</translation>
    </message>
    <message>
        <source>The verdict if there is no range at all.</source>
        <translation>Das Urteil, wenn es gar keinen Bereich gibt.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>Finds ranges of time, and evaluates its steps in each of them.</source>
        <translation>Findet Zeitbereiche und wertet in jedem seine Schritte aus.</translation>
    </message>
    <message>
        <source>A value of any kind.</source>
        <translation>Ein Wert beliebiger Art.</translation>
    </message>
    <message>
        <source>the inputs need names that differ from each other and from &quot;inputs&quot;</source>
        <translation>die Namen der Eingänge müssen sich voneinander und von &quot;inputs&quot; unterscheiden</translation>
    </message>
    <message>
        <source>The dictionary.</source>
        <translation>Das Dictionary.</translation>
    </message>
    <message>
        <source>The new dictionary.</source>
        <translation>Das neue Dictionary.</translation>
    </message>
    <message>
        <source>Make a dictionary</source>
        <translation>Dictionary bilden</translation>
    </message>
    <message>
        <source>Makes a dictionary of one value from each input, such as a row for a CSV file.</source>
        <translation>Bildet ein Dictionary aus je einem Wert jedes Eingangs, etwa eine Zeile für eine CSV-Datei.</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingänge</translation>
    </message>
    <message>
        <source>The keys. Each becomes an input pin.</source>
        <translation>Die Schlüssel. Jeder wird zu einem Eingangspin.</translation>
    </message>
    <message>
        <source>Get by key</source>
        <translation>Eintrag lesen</translation>
    </message>
    <message>
        <source>Looks a value up, at any depth.</source>
        <translation>Schlägt einen Wert nach, in beliebiger Tiefe.</translation>
    </message>
    <message>
        <source>A dictionary, or an array that holds some.</source>
        <translation>Ein Dictionary oder ein Array, das welche enthält.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>A key, or a list of keys and places that leads inward, such as [channels, 1, volts].</source>
        <translation>Ein Schlüssel oder eine Liste von Schlüsseln und Positionen, die nach innen führt, etwa [channels, 1, volts].</translation>
    </message>
    <message>
        <source>The value.</source>
        <translation>Der Wert.</translation>
    </message>
    <message>
        <source>Set by key</source>
        <translation>Eintrag setzen</translation>
    </message>
    <message>
        <source>Writes a copy of a dictionary with one entry added or replaced.</source>
        <translation>Liefert die Kopie eines Dictionarys mit einem hinzugefügten oder ersetzten Eintrag.</translation>
    </message>
    <message>
        <source>The entry&apos;s key.</source>
        <translation>Der Schlüssel des Eintrags.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Its value.</source>
        <translation>Der zugehörige Wert.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Writes the keys of a dictionary.</source>
        <translation>Liefert die Schlüssel eines Dictionarys.</translation>
    </message>
    <message>
        <source>An array of them, in their order.</source>
        <translation>Ein Array der Schlüssel, in ihrer Reihenfolge.</translation>
    </message>
    <message>
        <source>Arrays and dictionaries</source>
        <translation>Arrays, Dictionarys</translation>
    </message>
    <message>
        <source>The array.</source>
        <translation>Das Array.</translation>
    </message>
    <message>
        <source>The new array.</source>
        <translation>Das neue Array.</translation>
    </message>
    <message>
        <source>Make an array</source>
        <translation>Array bilden</translation>
    </message>
    <message>
        <source>Makes an array of one value from each input, such as the arguments of a program.</source>
        <translation>Bildet ein Array aus je einem Wert jedes Eingangs, etwa die Argumente eines Programms.</translation>
    </message>
    <message>
        <source>The names of the input pins, in the order of the items.</source>
        <translation>Die Namen der Eingangspins, in der Reihenfolge der Elemente.</translation>
    </message>
    <message>
        <source>Get an item</source>
        <translation>Element lesen</translation>
    </message>
    <message>
        <source>Writes one item of an array.</source>
        <translation>Liefert ein Element eines Arrays.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>1 is the first item, and -1 the last.</source>
        <translation>1 ist das erste Element, -1 das letzte.</translation>
    </message>
    <message>
        <source>The item.</source>
        <translation>Das Element.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Writes how many items an array has.</source>
        <translation>Liefert die Anzahl der Elemente eines Arrays.</translation>
    </message>
    <message>
        <source>The count.</source>
        <translation>Die Anzahl.</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Writes a part of an array. Reaching beyond its ends is an error.</source>
        <translation>Liefert einen Teil eines Arrays. Über seine Enden hinauszugreifen ist ein Fehler.</translation>
    </message>
    <message>
        <source>The first item to keep; 1 is the array&apos;s first.</source>
        <translation>Das erste übernommene Element; 1 ist das erste des Arrays.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The last item to keep; -1 is the array&apos;s last.</source>
        <translation>Das letzte übernommene Element; -1 ist das letzte des Arrays.</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>Puts numbers or texts in rising order. NaN or a mix of kinds is an error.</source>
        <translation>Ordnet Zahlen oder Texte aufsteigend. NaN oder gemischte Arten sind ein Fehler.</translation>
    </message>
    <message>
        <source>Concatenate</source>
        <translation>Verketten</translation>
    </message>
    <message>
        <source>Writes the items of a, then those of b, as one array.</source>
        <translation>Liefert die Elemente von a, dann die von b, als ein Array.</translation>
    </message>
    <message>
        <source>The first array.</source>
        <translation>Das erste Array.</translation>
    </message>
    <message>
        <source>The second array.</source>
        <translation>Das zweite Array.</translation>
    </message>
    <message>
        <source>Files and programs</source>
        <translation>Dateien, Programme</translation>
    </message>
    <message>
        <source>Read a table</source>
        <translation>Tabelle lesen</translation>
    </message>
    <message>
        <source>Writes each row of a CSV file as a dictionary, with the first row as the keys. A cell is a number if it spells one with a decimal point or none, and no leading zero; an empty one is nil.</source>
        <translation>Liefert jede Zeile einer CSV-Datei als Dictionary, mit der ersten Zeile als Schlüsseln. Eine Zelle gilt als Zahl, wenn sie mit Dezimalpunkt oder ganzzahlig und ohne führende Null geschrieben ist; eine leere ist nil.</translation>
    </message>
    <message>
        <source>A text file in UTF-8, or with a byte order mark.</source>
        <translation>Eine Textdatei in UTF-8 oder mit Byte Order Mark.</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>What stands between the cells.</source>
        <translation>Was zwischen den Zellen steht.</translation>
    </message>
    <message>
        <source>Each row.</source>
        <translation>Jede Zeile.</translation>
    </message>
    <message>
        <source>Append a row</source>
        <translation>CSV-Zeile anhängen</translation>
    </message>
    <message>
        <source>Adds a row to a CSV file, at once. Text that a spreadsheet would run as a formula gets an apostrophe in front.</source>
        <translation>Hängt sofort eine Zeile an eine CSV-Datei an. Text, den eine Tabellenkalkulation als Formel ausführen würde, erhält einen Apostroph davor.</translation>
    </message>
    <message>
        <source>It is created if need be, but its folder is not.</source>
        <translation>Sie wird bei Bedarf angelegt, ihr Ordner aber nicht.</translation>
    </message>
    <message>
        <source>An array of cells, or a dictionary. Its keys become the headings of a new file, and must be those of an old one.</source>
        <translation>Ein Array von Zellen oder ein Dictionary. Dessen Schlüssel werden die Überschriften einer neuen Datei und müssen denen einer vorhandenen entsprechen.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>If missing</source>
        <translation>Wenn nicht da</translation>
    </message>
    <message>
        <source>Whether finding nothing is an error, or only means that nothing is written.</source>
        <translation>Ob es ein Fehler ist, nichts zu finden, oder ob dann nur nichts ausgegeben wird.</translation>
    </message>
    <message>
        <source>Its path.</source>
        <translation>Ihr Pfad.</translation>
    </message>
    <message>
        <source>Read a file</source>
        <translation>Datei lesen</translation>
    </message>
    <message>
        <source>Writes the whole content of a file as one text.</source>
        <translation>Liefert den ganzen Inhalt einer Datei als einen Text.</translation>
    </message>
    <message>
        <source>The text.</source>
        <translation>Der Text.</translation>
    </message>
    <message>
        <source>Read lines</source>
        <translation>Zeilen lesen</translation>
    </message>
    <message>
        <source>Writes the lines of a file of any length, one after the other.</source>
        <translation>Liefert nacheinander die Zeilen einer beliebig langen Datei.</translation>
    </message>
    <message>
        <source>Each line, without its line break.</source>
        <translation>Jede Zeile, ohne ihren Zeilenumbruch.</translation>
    </message>
    <message>
        <source>Append a line</source>
        <translation>Textzeile anhängen</translation>
    </message>
    <message>
        <source>Adds each value to the end of a file as one line, at once.</source>
        <translation>Hängt jeden Wert sofort als eine Zeile an eine Datei an.</translation>
    </message>
    <message>
        <source>A value of any kind. A line break in it is written as \n.</source>
        <translation>Ein Wert beliebiger Art. Ein Zeilenumbruch darin wird als \n geschrieben.</translation>
    </message>
    <message>
        <source>Write a file</source>
        <translation>Datei schreiben</translation>
    </message>
    <message>
        <source>Replaces the content of a file, whole or not at all.</source>
        <translation>Ersetzt den Inhalt einer Datei, ganz oder gar nicht.</translation>
    </message>
    <message>
        <source>A text to write as it is, or an array of lines.</source>
        <translation>Ein Text, der unverändert geschrieben wird, oder ein Array von Zeilen.</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Datei vorhanden</translation>
    </message>
    <message>
        <source>Writes whether there is a file or folder at a path.</source>
        <translation>Liefert, ob es unter einem Pfad eine Datei oder einen Ordner gibt.</translation>
    </message>
    <message>
        <source>True or false.</source>
        <translation>Wahr oder falsch.</translation>
    </message>
    <message>
        <source>Remove a file</source>
        <translation>Datei löschen</translation>
    </message>
    <message>
        <source>Deletes a file if it is there, so that what an earlier run left cannot pass for a new result.</source>
        <translation>Löscht eine Datei, falls vorhanden, damit Reste eines früheren Laufs nicht als neues Ergebnis gelten.</translation>
    </message>
    <message>
        <source>The signal.</source>
        <translation>Das Signal.</translation>
    </message>
    <message>
        <source>The signal. Its time stamps must rise, evenly or not.</source>
        <translation>Das Signal. Seine Zeitstempel müssen steigen, gleichmäßig oder nicht.</translation>
    </message>
    <message>
        <source>How many values the mean is taken of.</source>
        <translation>Über wie viele Werte gemittelt wird.</translation>
    </message>
    <message>
        <source>Cutoff</source>
        <translation>Grenzfrequenz</translation>
    </message>
    <message>
        <source>The frequency that is damped by 3 dB.</source>
        <translation>Die Frequenz, die um 3 dB gedämpft wird.</translation>
    </message>
    <message>
        <source>Initial value</source>
        <translation>Anfangswert</translation>
    </message>
    <message>
        <source>The output at the first sample.</source>
        <translation>Der Ausgang beim ersten Abtastwert.</translation>
    </message>
    <message>
        <source>The filtered signal.</source>
        <translation>Das gefilterte Signal.</translation>
    </message>
    <message>
        <source>Moving average</source>
        <translation>Gleit. Mittelwert</translation>
    </message>
    <message>
        <source>Writes, for each value, the mean of the latest ones. Until the window is full, that is the mean of all so far.</source>
        <translation>Liefert zu jedem Wert den Mittelwert der letzten Werte. Bis das Fenster voll ist, ist das der aller bisherigen.</translation>
    </message>
    <message>
        <source>The mean.</source>
        <translation>Der Mittelwert.</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>Effektivwert</translation>
    </message>
    <message>
        <source>Writes, for each value, the root of the mean square of the latest ones. Until the window is full, that is of all so far.</source>
        <translation>Liefert zu jedem Wert das quadratische Mittel (RMS) der letzten Werte. Bis das Fenster voll ist, ist es das aller bisherigen.</translation>
    </message>
    <message>
        <source>The root mean square.</source>
        <translation>Der Effektivwert.</translation>
    </message>
    <message>
        <source>Low-pass filter</source>
        <translation>Tiefpass</translation>
    </message>
    <message>
        <source>High-pass filter</source>
        <translation>Hochpass</translation>
    </message>
    <message>
        <source>Derivative</source>
        <translation>Ableitung</translation>
    </message>
    <message>
        <source>Writes the slope from each sample to the next, so nothing for the first.</source>
        <translation>Liefert die Steigung von jedem Abtastwert zum nächsten, für den ersten also nichts.</translation>
    </message>
    <message>
        <source>The change per second.</source>
        <translation>Die Änderung pro Sekunde.</translation>
    </message>
    <message>
        <source>Integral</source>
        <translation>Integral</translation>
    </message>
    <message>
        <source>Sums the area under the signal by the trapezoid rule. After NaN or an infinity it stays NaN.</source>
        <translation>Summiert die Fläche unter dem Signal nach der Trapezregel. Nach NaN oder Unendlich bleibt sie NaN.</translation>
    </message>
    <message>
        <source>The area so far, in the signal&apos;s unit times seconds.</source>
        <translation>Die bisherige Fläche, in der Einheit des Signals mal Sekunden.</translation>
    </message>
    <message>
        <source>First-order plant</source>
        <translation>PT1-Strecke</translation>
    </message>
    <message>
        <source>Simulates something that settles, such as a heater or a supply. Each input acts from its time stamp until the next.</source>
        <translation>Simuliert etwas, das einschwingt, etwa eine Heizung oder ein Netzteil. Jeder Eingangswert wirkt von seinem Zeitstempel bis zum nächsten.</translation>
    </message>
    <message>
        <source>The set point or drive.</source>
        <translation>Der Sollwert oder die Stellgröße.</translation>
    </message>
    <message>
        <source>Time constant</source>
        <translation>Zeitkonstante</translation>
    </message>
    <message>
        <source>The time in which it covers 63 % of a step.</source>
        <translation>Die Zeit, in der 63 % eines Sprungs erreicht werden.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>The settled output for an input of 1.</source>
        <translation>Der eingeschwungene Ausgang beim Eingangswert 1.</translation>
    </message>
    <message>
        <source>The plant&apos;s output at the time of each input.</source>
        <translation>Der Ausgang der Strecke zum Zeitpunkt jedes Eingangswerts.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Für jedes</translation>
    </message>
    <message>
        <source>Writes the items of an array, one after the other.</source>
        <translation>Liefert nacheinander die Elemente eines Arrays.</translation>
    </message>
    <message>
        <source>Each item.</source>
        <translation>Jedes Element.</translation>
    </message>
    <message>
        <source>Its place, from 1.</source>
        <translation>Seine Position, ab 1.</translation>
    </message>
    <message>
        <source>How many there are, once and first. Gather can hold it.</source>
        <translation>Die Anzahl, einmal und zuerst. „Bündeln“ kann sie halten.</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>Bündeln</translation>
    </message>
    <message>
        <source>Makes an array of every so many values. Those that do not fill an array are never written; if the count is not known, use a collecting probe and read it.</source>
        <translation>Bildet aus jeweils so vielen Werten ein Array. Werte, die kein Array füllen, werden nie ausgegeben; bei unbekannter Anzahl eine sammelnde Sonde verwenden und auslesen.</translation>
    </message>
    <message>
        <source>How many values make an array.</source>
        <translation>Wie viele Werte ein Array ergeben.</translation>
    </message>
    <message>
        <source>Each full array.</source>
        <translation>Jedes volle Array.</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Erste nehmen</translation>
    </message>
    <message>
        <source>Passes the first values on, and no more.</source>
        <translation>Gibt die ersten Werte weiter, danach keine mehr.</translation>
    </message>
    <message>
        <source>How many to pass on.</source>
        <translation>Wie viele weitergegeben werden.</translation>
    </message>
    <message>
        <source>Those values.</source>
        <translation>Diese Werte.</translation>
    </message>
    <message>
        <source>True after the last of them. It can cancel their source.</source>
        <translation>Wahr nach dem letzten davon. Kann deren Quelle abbrechen.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Erste verwerfen</translation>
    </message>
    <message>
        <source>Leaves out the first values, and passes the rest on.</source>
        <translation>Lässt die ersten Werte aus und gibt den Rest weiter.</translation>
    </message>
    <message>
        <source>How many to leave out.</source>
        <translation>Wie viele ausgelassen werden.</translation>
    </message>
    <message>
        <source>The rest.</source>
        <translation>Der Rest.</translation>
    </message>
    <message>
        <source>Counts values as they come.</source>
        <translation>Zählt die eintreffenden Werte.</translation>
    </message>
    <message>
        <source>How many there have been.</source>
        <translation>Wie viele es bisher waren.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Values of any kind.</source>
        <translation>Werte beliebiger Art.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Weiche</translation>
    </message>
    <message>
        <source>Sends each value one of two ways.</source>
        <translation>Leitet jeden Wert auf einen von zwei Wegen.</translation>
    </message>
    <message>
        <source>Which way.</source>
        <translation>Welcher Weg.</translation>
    </message>
    <message>
        <source>The value, if the condition is true.</source>
        <translation>Der Wert, wenn die Bedingung wahr ist.</translation>
    </message>
    <message>
        <source>The value, if it is false.</source>
        <translation>Der Wert, wenn sie falsch ist.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Passes values on while it is open, and discards them while it is not.</source>
        <translation>Gibt Werte weiter, solange es offen ist, und verwirft sie sonst.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Hold this input for one value to stand until the next.</source>
        <translation>Diesen Eingang halten, damit ein Wert bis zum nächsten gilt.</translation>
    </message>
    <message>
        <source>The values that got through.</source>
        <translation>Die durchgelassenen Werte.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Makes one pin of several, for a probe or to enable a step from any one of them.</source>
        <translation>Macht aus mehreren Pins einen, für eine Sonde oder um einen Schritt von jedem davon freizugeben.</translation>
    </message>
    <message>
        <source>Wire all the sources to this pin.</source>
        <translation>Alle Quellen mit diesem Pin verbinden.</translation>
    </message>
    <message>
        <source>Every value, as it comes.</source>
        <translation>Jeder Wert, sobald er eintrifft.</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Runs another diagram afresh, to its end, each time it fires. Its inputs and outputs are the pins.</source>
        <translation>Führt jedes Mal ein anderes Diagramm von vorn bis zum Ende aus. Dessen Ein- und Ausgänge sind die Pins.</translation>
    </message>
    <message>
        <source>The diagram to run.</source>
        <translation>Das auszuführende Diagramm.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed gives the same noise in every run.</source>
        <translation>Derselbe Seed ergibt in jedem Lauf dasselbe Rauschen.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>The form of the wave.</source>
        <translation>Die Signalform.</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>From the middle to a peak.</source>
        <translation>Von der Mitte bis zum Scheitel.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>The height of the middle.</source>
        <translation>Die Höhe der Mitte.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Cycles per second.</source>
        <translation>Perioden pro Sekunde.</translation>
    </message>
    <message>
        <source>Sample rate</source>
        <translation>Abtastrate</translation>
    </message>
    <message>
        <source>Samples per second.</source>
        <translation>Abtastwerte pro Sekunde.</translation>
    </message>
    <message>
        <source>The length of the signal. No real time passes.</source>
        <translation>Die Länge des Signals. Es vergeht keine echte Zeit.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>The standard deviation of added noise.</source>
        <translation>Die Standardabweichung des überlagerten Rauschens.</translation>
    </message>
    <message>
        <source>Signal generator</source>
        <translation>Signalgenerator</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Writes a sampled wave, with noise if you like.</source>
        <translation>Liefert eine abgetastete Schwingung, auf Wunsch mit Rauschen.</translation>
    </message>
    <message>
        <source>The samples.</source>
        <translation>Die Abtastwerte.</translation>
    </message>
    <message>
        <source>Add noise</source>
        <translation>Rauschen addieren</translation>
    </message>
    <message>
        <source>Adds seeded, normally distributed noise to each value.</source>
        <translation>Addiert zu jedem Wert reproduzierbares, normalverteiltes Rauschen.</translation>
    </message>
    <message>
        <source>The clean signal.</source>
        <translation>Das unverrauschte Signal.</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>The standard deviation of the noise.</source>
        <translation>Die Standardabweichung des Rauschens.</translation>
    </message>
    <message>
        <source>The noisy signal.</source>
        <translation>Das verrauschte Signal.</translation>
    </message>
    <message>
        <source>Read JSON</source>
        <translation>JSON lesen</translation>
    </message>
    <message>
        <source>Turns JSON text into a value. Whole numbers keep every digit, and keys their order. A repeated key is an error.</source>
        <translation>Wandelt JSON-Text in einen Wert um. Ganze Zahlen behalten jede Ziffer, Schlüssel ihre Reihenfolge. Ein doppelter Schlüssel ist ein Fehler.</translation>
    </message>
    <message>
        <source>One JSON value.</source>
        <translation>Ein JSON-Wert.</translation>
    </message>
    <message>
        <source>Write JSON</source>
        <translation>JSON schreiben</translation>
    </message>
    <message>
        <source>Turns a value into JSON text. NaN and the infinities, which JSON lacks, become texts.</source>
        <translation>Wandelt einen Wert in JSON-Text um. NaN und Unendlich, die JSON nicht kennt, werden zu Texten.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>For a log, or for people.</source>
        <translation>Für ein Protokoll oder für Menschen.</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Writes whether a stands in a relation to b. NaN, an infinity or values of different kinds are an error.</source>
        <translation>Liefert, ob a in einer Relation zu b steht. NaN, Unendlich oder Werte verschiedener Art sind ein Fehler.</translation>
    </message>
    <message>
        <source>A number or text; for equality, any value.</source>
        <translation>Eine Zahl oder ein Text; für Gleichheit ein beliebiger Wert.</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relation</translation>
    </message>
    <message>
        <source>What a is to be, compared with b.</source>
        <translation>Was a im Vergleich zu b sein soll.</translation>
    </message>
    <message>
        <source>A value of the same kind.</source>
        <translation>Ein Wert derselben Art.</translation>
    </message>
    <message>
        <source>In an interval</source>
        <translation>Im Intervall</translation>
    </message>
    <message>
        <source>Writes whether a number lies between two others, or on one. NaN or an infinity is an error.</source>
        <translation>Liefert, ob eine Zahl zwischen zwei anderen oder auf einer davon liegt. NaN oder Unendlich ist ein Fehler.</translation>
    </message>
    <message>
        <source>The number.</source>
        <translation>Die Zahl.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>The lower end.</source>
        <translation>Das untere Ende.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>The upper end.</source>
        <translation>Das obere Ende.</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Und</translation>
    </message>
    <message>
        <source>Writes whether both are true.</source>
        <translation>Liefert, ob beide wahr sind.</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>Oder</translation>
    </message>
    <message>
        <source>Writes whether at least one is true.</source>
        <translation>Liefert, ob mindestens einer wahr ist.</translation>
    </message>
    <message>
        <source>Exclusive or</source>
        <translation>Exklusiv-Oder</translation>
    </message>
    <message>
        <source>Writes whether exactly one is true.</source>
        <translation>Liefert, ob genau einer wahr ist.</translation>
    </message>
    <message>
        <source>Not</source>
        <translation>Nicht</translation>
    </message>
    <message>
        <source>Writes the opposite.</source>
        <translation>Liefert das Gegenteil.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Writes one of two values.</source>
        <translation>Liefert einen von zwei Werten.</translation>
    </message>
    <message>
        <source>Which one.</source>
        <translation>Welcher davon.</translation>
    </message>
    <message>
        <source>If true</source>
        <translation>Wenn wahr</translation>
    </message>
    <message>
        <source>The value for true.</source>
        <translation>Der Wert für wahr.</translation>
    </message>
    <message>
        <source>If false</source>
        <translation>Wenn falsch</translation>
    </message>
    <message>
        <source>The value for false.</source>
        <translation>Der Wert für falsch.</translation>
    </message>
    <message>
        <source>The chosen value.</source>
        <translation>Der gewählte Wert.</translation>
    </message>
    <message>
        <source>A number, or an array to work element by element.</source>
        <translation>Eine Zahl oder ein Array, das elementweise verarbeitet wird.</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>The result.</source>
        <translation>Das Ergebnis.</translation>
    </message>
    <message>
        <source>Absolute value</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Writes a number without its sign.</source>
        <translation>Liefert eine Zahl ohne ihr Vorzeichen.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Rounds to the nearest, and a half away from zero.</source>
        <translation>Rundet kaufmännisch, eine Hälfte also von null weg.</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Dezimalstellen</translation>
    </message>
    <message>
        <source>With 0, the result is a whole number.</source>
        <translation>Bei 0 ist das Ergebnis eine ganze Zahl.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Multiplies by a factor, then adds an offset, as from raw counts to a unit.</source>
        <translation>Multipliziert mit einem Faktor und addiert dann einen Offset, etwa von Rohwerten zu einer Einheit.</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>What to multiply by.</source>
        <translation>Womit multipliziert wird.</translation>
    </message>
    <message>
        <source>What to add.</source>
        <translation>Was addiert wird.</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Applies a mathematical function. Where that is not defined, the result is NaN.</source>
        <translation>Wendet eine mathematische Funktion an. Wo sie nicht definiert ist, ist das Ergebnis NaN.</translation>
    </message>
    <message>
        <source>Angles are in radians.</source>
        <translation>Winkel sind im Bogenmaß.</translation>
    </message>
    <message>
        <source>Look up in a table</source>
        <translation>Kennlinie</translation>
    </message>
    <message>
        <source>Follows straight lines between the points of a table, such as a sensor&apos;s curve. Outside the table, the result is NaN.</source>
        <translation>Interpoliert linear zwischen den Punkten einer Tabelle, etwa einer Sensorkennlinie. Außerhalb der Tabelle ist das Ergebnis NaN.</translation>
    </message>
    <message>
        <source>Where to look.</source>
        <translation>Die gesuchte Stelle.</translation>
    </message>
    <message>
        <source>The points&apos; inputs, rising.</source>
        <translation>Die Eingangswerte der Punkte, aufsteigend.</translation>
    </message>
    <message>
        <source>The points&apos; results.</source>
        <translation>Die Ergebnisse der Punkte.</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>Takes a field of bits out of a whole number, such as a status register.</source>
        <translation>Entnimmt einer ganzen Zahl, etwa einem Statusregister, ein Bitfeld.</translation>
    </message>
    <message>
        <source>The whole number.</source>
        <translation>Die ganze Zahl.</translation>
    </message>
    <message>
        <source>First bit</source>
        <translation>Erstes Bit</translation>
    </message>
    <message>
        <source>The field&apos;s lowest bit, from 0.</source>
        <translation>Das niedrigste Bit des Felds, ab 0.</translation>
    </message>
    <message>
        <source>How many bits.</source>
        <translation>Wie viele Bits.</translation>
    </message>
    <message>
        <source>The field, without a sign.</source>
        <translation>Das Feld, ohne Vorzeichen.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Writes a + b.</source>
        <translation>Liefert a + b.</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Subtrahieren</translation>
    </message>
    <message>
        <source>Writes a - b.</source>
        <translation>Liefert a - b.</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Writes a times b.</source>
        <translation>Liefert a mal b.</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Dividieren</translation>
    </message>
    <message>
        <source>Writes a / b. Dividing by zero is an error.</source>
        <translation>Liefert a / b. Division durch null ist ein Fehler.</translation>
    </message>
    <message>
        <source>Modulo</source>
        <translation>Modulo</translation>
    </message>
    <message>
        <source>Writes the remainder of a / b, which has the sign of b.</source>
        <translation>Liefert den Rest von a / b, mit dem Vorzeichen von b.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potenz</translation>
    </message>
    <message>
        <source>Writes a to the power of b.</source>
        <translation>Liefert a hoch b.</translation>
    </message>
    <message>
        <source>Writes the lesser of a and b, or NaN if one is not finite.</source>
        <translation>Liefert den kleineren Wert von a und b, oder NaN, wenn einer nicht endlich ist.</translation>
    </message>
    <message>
        <source>Writes the greater of a and b, or NaN if one is not finite.</source>
        <translation>Liefert den größeren Wert von a und b, oder NaN, wenn einer nicht endlich ist.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>An array, such as what a probe has collected.</source>
        <translation>Ein Array, etwa das, was eine Sonde gesammelt hat.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Figures of an array of numbers. If it is empty or holds NaN or an infinity, all but the count are NaN.</source>
        <translation>Kennwerte eines Arrays von Zahlen. Ist es leer oder enthält es NaN oder Unendlich, sind alle außer der Anzahl NaN.</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>Die Anzahl der Werte.</translation>
    </message>
    <message>
        <source>The least.</source>
        <translation>Der kleinste Wert.</translation>
    </message>
    <message>
        <source>The greatest.</source>
        <translation>Der größte Wert.</translation>
    </message>
    <message>
        <source>The median.</source>
        <translation>Der Median.</translation>
    </message>
    <message>
        <source>The standard deviation of the population.</source>
        <translation>Die Standardabweichung der Grundgesamtheit.</translation>
    </message>
    <message>
        <source>Adds a figure of an array to the run&apos;s results.</source>
        <translation>Fügt den Ergebnissen des Laufs die Abbildung eines Arrays hinzu.</translation>
    </message>
    <message>
        <source>Where each value goes; 1, 2, 3 if left out.</source>
        <translation>Die Position jedes Werts; ohne Angabe 1, 2, 3.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>The figure&apos;s heading.</source>
        <translation>Die Überschrift der Abbildung.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>The unit of the values.</source>
        <translation>Die Einheit der Werte.</translation>
    </message>
    <message>
        <source>Label of x</source>
        <translation>x-Beschriftung</translation>
    </message>
    <message>
        <source>What the horizontal axis shows.</source>
        <translation>Was die waagerechte Achse zeigt.</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Sonden</translation>
    </message>
    <message>
        <source>A probe, a group of probes, or * for all. Guards are never affected.</source>
        <translation>Eine Sonde, eine Sondengruppe oder * für alle. Wächter sind nie betroffen.</translation>
    </message>
    <message>
        <source>Set probe mode</source>
        <translation>Sondenmodus setzen</translation>
    </message>
    <message>
        <source>Switches probes for the rest of the run. The suite is not changed.</source>
        <translation>Schaltet Sonden für den Rest des Laufs um. Die Suite bleibt unverändert.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>From recording to checking, a probe checks against what it has just learned.</source>
        <translation>Beim Wechsel von recording zu checking prüft eine Sonde gegen das soeben Gelernte.</translation>
    </message>
    <message>
        <source>Reset probes</source>
        <translation>Sonden zurücksetzen</translation>
    </message>
    <message>
        <source>Clears what probes remember. Violations that they have found stay.</source>
        <translation>Leert den Speicher von Sonden. Gefundene Verletzungen bleiben.</translation>
    </message>
    <message>
        <source>Read a probe</source>
        <translation>Sonde auslesen</translation>
    </message>
    <message>
        <source>Writes what a collecting probe has gathered so far. Enable it with the source&apos;s done pin.</source>
        <translation>Liefert, was eine sammelnde Sonde bisher gesammelt hat. Mit dem Pin done der Quelle freigeben.</translation>
    </message>
    <message>
        <source>A probe of one of the collecting types.</source>
        <translation>Eine Sonde eines sammelnden Typs.</translation>
    </message>
    <message>
        <source>Its memory, as an array.</source>
        <translation>Ihr Speicher, als Array.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>A name to look up in PATH or, if it has a slash, a path.</source>
        <translation>Ein Name, der in PATH gesucht wird, oder, mit Schrägstrich, ein Pfad.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>Text for the program to read, or an array of lines. After it, the input is closed.</source>
        <translation>Text, den das Programm liest, oder ein Array von Zeilen. Danach wird die Eingabe geschlossen.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Where the program runs; the suite&apos;s folder if left out.</source>
        <translation>Wo das Programm läuft; ohne Angabe im Ordner der Suite.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Variables to add to Pinwatch&apos;s own. A null removes one.</source>
        <translation>Variablen zusätzlich zu denen von Pinwatch. Der Wert null entfernt eine.</translation>
    </message>
    <message>
        <source>Run a program</source>
        <translation>Programm ausführen</translation>
    </message>
    <message>
        <source>Each line of its standard output.</source>
        <translation>Jede Zeile seiner Standardausgabe.</translation>
    </message>
    <message>
        <source>Each line of its standard error.</source>
        <translation>Jede Zeile seiner Standardfehlerausgabe.</translation>
    </message>
    <message>
        <source>The exit code; after a crash, 128 plus the signal&apos;s number.</source>
        <translation>Der Exit-Code; nach einem Absturz 128 plus die Signalnummer.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Ask the operator</source>
        <translation>Bediener fragen</translation>
    </message>
    <message>
        <source>Asks a question, in a dialog or on the terminal, and logs the answer. If the operator declines, or there is nobody to ask, as in CI, that is an error.</source>
        <translation>Stellt im Dialog oder am Terminal eine Frage und protokolliert die Antwort. Lehnt der Bediener ab oder ist niemand da, wie in der CI, ist das ein Fehler.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>What the operator reads.</source>
        <translation>Was der Bediener liest.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>The possible answers. If left out, the operator types one.</source>
        <translation>Die möglichen Antworten. Ohne Angabe tippt der Bediener eine ein.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>A regular expression that the whole answer must match, or the question is asked again.</source>
        <translation>Ein regulärer Ausdruck, zu dem die ganze Antwort passen muss; sonst wird erneut gefragt.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>The name of a variable that is declared as empty text. If it holds something, as after --set, that is the answer and nobody is asked.</source>
        <translation>Der Name einer Variablen, die als leerer Text deklariert ist. Enthält sie etwas, etwa nach --set, ist das die Antwort, und niemand wird gefragt.</translation>
    </message>
    <message>
        <source>The answer.</source>
        <translation>Die Antwort.</translation>
    </message>
    <message>
        <source>The signal&apos;s samples, with the recording&apos;s times.</source>
        <translation>Die Abtastwerte des Signals, mit den Zeiten der Aufzeichnung.</translation>
    </message>
    <message>
        <source>The recording. Take it from a variable to check other files with the same diagram.</source>
        <translation>Die Aufzeichnung. Kommt sie aus einer Variablen, lassen sich mit demselben Diagramm andere Dateien prüfen.</translation>
    </message>
    <message>
        <source>The signals to read. Each becomes an output pin.</source>
        <translation>Die zu lesenden Signale. Jedes wird zu einem Ausgangspin.</translation>
    </message>
    <message>
        <source>Read a recording</source>
        <translation>Aufzeichnung lesen</translation>
    </message>
    <message>
        <source>Plays the signals of a measurement file, row by row, as fast as they can be checked.</source>
        <translation>Spielt die Signale einer Messdatei Zeile für Zeile ab, so schnell sie sich prüfen lassen.</translation>
    </message>
    <message>
        <source>Set a verdict</source>
        <translation>Urteil setzen</translation>
    </message>
    <message>
        <source>Ends its firing with a verdict. ERROR ends the case; the others do not.</source>
        <translation>Beendet seine Ausführung mit einem Urteil. ERROR beendet den Testfall, die anderen nicht.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>FAILED blames the system under test, ERROR the test or the rig.</source>
        <translation>FAILED liegt am Prüfling, ERROR am Test oder am Prüfstand.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The result text, and with ERROR the message.</source>
        <translation>Der Ergebnistext, bei ERROR auch die Meldung.</translation>
    </message>
    <message>
        <source>Check a condition</source>
        <translation>Bedingung prüfen</translation>
    </message>
    <message>
        <source>What must be true.</source>
        <translation>Was wahr sein muss.</translation>
    </message>
    <message>
        <source>The condition in words, for the result.</source>
        <translation>Die Bedingung in Worten, für das Ergebnis.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Adds each value to the case&apos;s log. The verdict stays as it is.</source>
        <translation>Schreibt jeden Wert in das Protokoll des Testfalls. Das Urteil bleibt unverändert.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>A warning stands out.</source>
        <translation>Eine Warnung wird hervorgehoben.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Flanken</translation>
    </message>
    <message>
        <source>Finds where a signal crosses a level. The first sample is no edge. NaN or an infinity is an error.</source>
        <translation>Findet die Stellen, an denen ein Signal eine Schwelle kreuzt. Der erste Abtastwert ist keine Flanke. NaN oder Unendlich ist ein Fehler.</translation>
    </message>
    <message>
        <source>Numbers, or true and false.</source>
        <translation>Zahlen oder true und false.</translation>
    </message>
    <message>
        <source>From here up, a number counts as high.</source>
        <translation>Ab dieser Schwelle gilt eine Zahl als High.</translation>
    </message>
    <message>
        <source>Hysteresis</source>
        <translation>Hysterese</translation>
    </message>
    <message>
        <source>The width of a band around the level that the signal must cross whole.</source>
        <translation>Die Breite eines Bands um die Schwelle, das das Signal ganz durchqueren muss.</translation>
    </message>
    <message>
        <source>The time of the first high sample after a low one.</source>
        <translation>Die Zeit des ersten High-Werts nach einem Low-Wert.</translation>
    </message>
    <message>
        <source>The time of the first low sample after a high one.</source>
        <translation>Die Zeit des ersten Low-Werts nach einem High-Wert.</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>Neu abtasten</translation>
    </message>
    <message>
        <source>Writes evenly spaced samples, from the time of the first. A peak between two of them is lost; NaN or an infinity is written even there.</source>
        <translation>Liefert äquidistante Abtastwerte ab der Zeit des ersten. Eine Spitze zwischen zweien geht verloren; NaN oder Unendlich wird auch dort ausgegeben.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Between two samples: a straight line, or the earlier value.</source>
        <translation>Zwischen zwei Abtastwerten: eine Gerade oder der frühere Wert.</translation>
    </message>
    <message>
        <source>The new samples.</source>
        <translation>Die neuen Abtastwerte.</translation>
    </message>
    <message>
        <source>Time stamp</source>
        <translation>Zeitstempel</translation>
    </message>
    <message>
        <source>Writes the time stamp of each value.</source>
        <translation>Liefert den Zeitstempel jedes Werts.</translation>
    </message>
    <message>
        <source>The stamp, in seconds.</source>
        <translation>Der Zeitstempel, in Sekunden.</translation>
    </message>
    <message>
        <source>The code reads it by this name.</source>
        <translation>Der Code liest den Wert unter diesem Namen.</translation>
    </message>
    <message>
        <source>an input of a script cannot be called &quot;%1&quot;</source>
        <translation>der Eingang eines Skripts darf nicht &quot;%1&quot; heißen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>The names of the input pins. If left out, there is one called in.</source>
        <translation>Die Namen der Eingangspins. Ohne Angabe gibt es einen namens in.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>The answer, unless that is nil.</source>
        <translation>Das Ergebnis, sofern es nicht nil ist.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Writes a given count of numbers, spread evenly from one to another.</source>
        <translation>Liefert eine feste Anzahl von Zahlen, gleichmäßig von einer bis zu einer anderen verteilt.</translation>
    </message>
    <message>
        <source>The first number.</source>
        <translation>Die erste Zahl.</translation>
    </message>
    <message>
        <source>The last number.</source>
        <translation>Die letzte Zahl.</translation>
    </message>
    <message>
        <source>How many, with both ends.</source>
        <translation>Wie viele, einschließlich beider Enden.</translation>
    </message>
    <message>
        <source>Equal differences or equal ratios.</source>
        <translation>Gleiche Abstände oder gleiche Verhältnisse.</translation>
    </message>
    <message>
        <source>Each number.</source>
        <translation>Jede Zahl.</translation>
    </message>
    <message>
        <source>The new text.</source>
        <translation>Der neue Text.</translation>
    </message>
    <message>
        <source>Text to number</source>
        <translation>Text in Zahl</translation>
    </message>
    <message>
        <source>Reads a number such as 12, +1.5E-3 or 0x1F. Space around it is ignored; anything else is an error.</source>
        <translation>Liest eine Zahl wie 12, +1.5E-3 oder 0x1F. Umgebender Leerraum wird ignoriert; alles andere ist ein Fehler.</translation>
    </message>
    <message>
        <source>A text, or an array of texts.</source>
        <translation>Ein Text oder ein Array von Texten.</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>What stands before the decimals.</source>
        <translation>Was vor den Dezimalstellen steht.</translation>
    </message>
    <message>
        <source>The number, or an array of them.</source>
        <translation>Die Zahl oder ein Array von Zahlen.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Zerlegen</translation>
    </message>
    <message>
        <source>Cuts a text into parts.</source>
        <translation>Zerlegt einen Text in Teile.</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>The text between the parts. If left out, any run of white space.</source>
        <translation>Der Text zwischen den Teilen. Ohne Angabe beliebiger Leerraum.</translation>
    </message>
    <message>
        <source>An array of the parts.</source>
        <translation>Ein Array der Teile.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Zusammenfügen</translation>
    </message>
    <message>
        <source>Makes one text of the items of an array.</source>
        <translation>Fügt die Elemente eines Arrays zu einem Text zusammen.</translation>
    </message>
    <message>
        <source>The text to put between the items. If left out, none.</source>
        <translation>Der Text zwischen den Elementen. Ohne Angabe keiner.</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Trimmen</translation>
    </message>
    <message>
        <source>Removes white space from both ends of a text.</source>
        <translation>Entfernt Leerraum an beiden Enden eines Texts.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replaces every occurrence of one text by another.</source>
        <translation>Ersetzt jedes Vorkommen eines Texts durch einen anderen.</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>What to look for, as it is written.</source>
        <translation>Wonach wörtlich gesucht wird.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>What to put in its place.</source>
        <translation>Was an seine Stelle tritt.</translation>
    </message>
    <message>
        <source>It takes the place of its name in the template.</source>
        <translation>Tritt in der Vorlage an die Stelle seines Namens.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Puts values into a text. Each {name} in the template becomes an input pin.</source>
        <translation>Setzt Werte in einen Text ein. Jedes {name} in der Vorlage wird zu einem Eingangspin.</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Such as VOLT {volts:.3f}. Numbers take the formats .3f, .2e, .4g, 4d, 02X, 02x and 08b, with any digits. {{name}} gives {name} itself.</source>
        <translation>Etwa VOLT {volts:.3f}. Für Zahlen gibt es die Formate .3f, .2e, .4g, 4d, 02X, 02x und 08b, mit beliebigen Ziffern. {{name}} ergibt {name} selbst.</translation>
    </message>
    <message>
        <source>%1 is not a regular expression: %2</source>
        <translation>%1 ist kein regulärer Ausdruck: %2</translation>
    </message>
    <message>
        <source>a group cannot be called &quot;out&quot;</source>
        <translation>eine Gruppe darf nicht &quot;out&quot; heißen</translation>
    </message>
    <message>
        <source>What the group of this name has matched.</source>
        <translation>Was die Gruppe dieses Namens erfasst hat.</translation>
    </message>
    <message>
        <source>A Perl-compatible regular expression. It may match anywhere, unless ^ and $ tie it to the ends.</source>
        <translation>Ein Perl-kompatibler regulärer Ausdruck. Er darf an beliebiger Stelle passen, sofern ^ und $ ihn nicht an die Enden binden.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Muster suchen</translation>
    </message>
    <message>
        <source>Writes whether a regular expression is found in a text.</source>
        <translation>Liefert, ob ein regulärer Ausdruck in einem Text gefunden wird.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Extrahieren</translation>
    </message>
    <message>
        <source>Picks parts out of a text by the first match of a regular expression. Each group written as (?&lt;name&gt;...) becomes an output pin.</source>
        <translation>Entnimmt einem Text Teile anhand des ersten Treffers eines regulären Ausdrucks. Jede Gruppe der Form (?&lt;name&gt;...) wird zu einem Ausgangspin.</translation>
    </message>
    <message>
        <source>The first group, or the whole match if there is no group.</source>
        <translation>Die erste Gruppe oder, wenn es keine gibt, der ganze Treffer.</translation>
    </message>
    <message>
        <source>A value to pass on afterwards.</source>
        <translation>Ein Wert, der danach weitergegeben wird.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Waits, while other branches go on.</source>
        <translation>Wartet, während andere Zweige weiterlaufen.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>How long to wait.</source>
        <translation>Wie lange gewartet wird.</translation>
    </message>
    <message>
        <source>The input after the wait, or true if there is none.</source>
        <translation>Der Eingangswert nach dem Warten, oder true, wenn es keinen gibt.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Taktgeber</translation>
    </message>
    <message>
        <source>Ticks at once and then at a steady pace. Without a count it goes on until it is cancelled, so make it a background step.</source>
        <translation>Gibt sofort und dann in festem Abstand einen Takt. Ohne Anzahl läuft er bis zum Abbruch; dann als Hintergrundschritt verwenden.</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>The time from tick to tick.</source>
        <translation>Die Zeit von Takt zu Takt.</translation>
    </message>
    <message>
        <source>How many ticks.</source>
        <translation>Wie viele Takte.</translation>
    </message>
    <message>
        <source>The number of each tick, from 1.</source>
        <translation>Die Nummer jedes Takts, ab 1.</translation>
    </message>
    <message>
        <source>Poll until</source>
        <translation>Abfragen bis</translation>
    </message>
    <message>
        <source>Has a measurement repeated until a condition is true, which is SUCCESS, or time is up, which is FAILED. Enable the measurement from a Merge of what starts it and the pin again.</source>
        <translation>Lässt eine Messung wiederholen, bis eine Bedingung wahr ist (SUCCESS) oder die Zeit abläuft (FAILED). Die Messung über ein „Zusammenführen“ ihres Auslösers und des Pins again freigeben.</translation>
    </message>
    <message>
        <source>Whether the latest measurement is the awaited one.</source>
        <translation>Ob die letzte Messung die erwartete ist.</translation>
    </message>
    <message>
        <source>The time from the first measurement to the last.</source>
        <translation>Die Zeit von der ersten bis zur letzten Messung.</translation>
    </message>
    <message>
        <source>The pause before each further measurement.</source>
        <translation>Die Pause vor jeder weiteren Messung.</translation>
    </message>
    <message>
        <source>Once the condition is true: the input, or true if there is none.</source>
        <translation>Sobald die Bedingung wahr ist: der Eingangswert, oder true, wenn es keinen gibt.</translation>
    </message>
    <message>
        <source>True when it is time to measure again.</source>
        <translation>Wahr, wenn erneut gemessen werden soll.</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Datum und Uhrzeit</translation>
    </message>
    <message>
        <source>Writes the computer&apos;s local date and time as text.</source>
        <translation>Liefert Datum und Ortszeit des Rechners als Text.</translation>
    </message>
    <message>
        <source>Such as yyyy-MM-dd_HH-mm-ss. If left out, ISO 8601 with the offset from UTC.</source>
        <translation>Etwa yyyy-MM-dd_HH-mm-ss. Ohne Angabe ISO 8601 mit dem Abstand zu UTC.</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>Writes one value each time it fires.</source>
        <translation>Liefert bei jeder Ausführung einen Wert.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Writes the values of a list, one after the other.</source>
        <translation>Liefert nacheinander die Werte einer Liste.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>A time stamp for each value. Nothing waits for them.</source>
        <translation>Ein Zeitstempel je Wert. Auf sie wird nicht gewartet.</translation>
    </message>
    <message>
        <source>Each value.</source>
        <translation>Jeder Wert.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Counts from one number to another in equal steps.</source>
        <translation>Zählt in gleichen Schritten von einer Zahl bis zu einer anderen.</translation>
    </message>
    <message>
        <source>The last number, if a step lands on it.</source>
        <translation>Die letzte Zahl, falls ein Schritt sie trifft.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Negative to count down.</source>
        <translation>Negativ, um abwärts zu zählen.</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a variable</source>
        <translation>%1 ist als Name einer Variablen nicht möglich</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>The name of a declared variable.</source>
        <translation>Der Name einer deklarierten Variablen.</translation>
    </message>
    <message>
        <source>Get a variable</source>
        <translation>Variable lesen</translation>
    </message>
    <message>
        <source>Writes what a variable holds at this moment.</source>
        <translation>Liefert den aktuellen Wert einer Variablen.</translation>
    </message>
    <message>
        <source>Set a variable</source>
        <translation>Variable setzen</translation>
    </message>
    <message>
        <source>Changes a variable for the rest of the case. Get a variable, the teardown and the analysis see that; the settings of steps keep the value that their diagram began with.</source>
        <translation>Ändert eine Variable für den Rest des Testfalls. „Variable lesen“, die Nachbereitung und die Analyse sehen das; die Einstellungen von Schritten behalten den Wert, mit dem ihr Diagramm begann.</translation>
    </message>
    <message>
        <source>The new value.</source>
        <translation>Der neue Wert.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>; did you mean &quot;%1&quot;?</source>
        <translation>; meinten Sie &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>Erwartung</translation>
    </message>
    <message>
        <source>What the outcome must be. If all of it is met the verdict is SUCCESS, otherwise FAILED.</source>
        <translation>Wie das Ergebnis sein muss. Ist alles erfüllt, lautet das Urteil SUCCESS, sonst FAILED.</translation>
    </message>
    <message>
        <source>The expected verdict, or a list of them.</source>
        <translation>Das erwartete Urteil oder eine Liste von Urteilen.</translation>
    </message>
    <message>
        <source>Error message</source>
        <translation>Fehlermeldung</translation>
    </message>
    <message>
        <source>The whole error message; * stands for any text and ? for one character.</source>
        <translation>Die ganze Fehlermeldung; * steht für beliebigen Text, ? für ein Zeichen.</translation>
    </message>
    <message>
        <source>Result text</source>
        <translation>Ergebnistext</translation>
    </message>
    <message>
        <source>The whole result text; * stands for any text and ? for one character.</source>
        <translation>Der ganze Ergebnistext; * steht für beliebigen Text, ? für ein Zeichen.</translation>
    </message>
    <message>
        <source>Minimum time</source>
        <translation>Mindestzeit</translation>
    </message>
    <message>
        <source>It must take at least this long.</source>
        <translation>Es muss mindestens so lange dauern.</translation>
    </message>
    <message>
        <source>Maximum time</source>
        <translation>Höchstzeit</translation>
    </message>
    <message>
        <source>It may take at most this long.</source>
        <translation>Es darf höchstens so lange dauern.</translation>
    </message>
    <message>
        <source>no verdict is expected, so a failure would be hidden</source>
        <translation>es wird kein Urteil erwartet, ein Fehlschlag bliebe also verborgen</translation>
    </message>
    <message>
        <source>an error message is expected, but ERROR is not, so the message is never judged</source>
        <translation>eine Fehlermeldung wird erwartet, ERROR aber nicht; die Meldung wird also nie bewertet</translation>
    </message>
    <message>
        <source>ERROR is expected without a message, so any error would do</source>
        <translation>ERROR wird ohne Meldung erwartet, es genügt also jeder beliebige Fehler</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a number or text</source>
        <translation>eine Zahl oder Text</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>eine Liste von Zahlen</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>eine Liste von Texten</translation>
    </message>
    <message>
        <source>a list of names made of letters, digits and _</source>
        <translation>eine Liste von Namen aus Buchstaben, Ziffern und _</translation>
    </message>
    <message>
        <source>a mapping of keys to values</source>
        <translation>eine Zuordnung von Schlüsseln zu Werten</translation>
    </message>
    <message>
        <source>text (put it in quotes)</source>
        <translation>Text (in Anführungszeichen)</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not %3</source>
        <translation>&quot;%1&quot; muss %2 sein, nicht %3</translation>
    </message>
    <message>
        <source>Diagrams</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Aus&amp;schneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Fit Diagram</source>
        <translation>&amp;Diagramm einpassen</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>&amp;Auswahl einpassen</translation>
    </message>
    <message>
        <source>&amp;Add Step…</source>
        <translation>Schritt &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;Recording…</source>
        <translation>Auf&amp;zeichnung hinzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;Note</source>
        <translation>&amp;Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;Probe…</source>
        <translation>S&amp;onde hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Wire To…</source>
        <translation>&amp;Verbinden mit…</translation>
    </message>
    <message>
        <source>Show &amp;Control Pins</source>
        <translation>S&amp;teuerpins anzeigen</translation>
    </message>
    <message>
        <source>S&amp;kip</source>
        <translation>Übers&amp;pringen</translation>
    </message>
    <message>
        <source>Make &amp;Sub-Diagram</source>
        <translation>Unterdia&amp;gramm erstellen</translation>
    </message>
    <message>
        <source>A sub-diagram starts afresh with each firing. Double-click it to go inside.</source>
        <translation>Ein Unterdiagramm beginnt bei jeder Ausführung neu. Ein Doppelklick öffnet es.</translation>
    </message>
    <message>
        <source>&amp;Lay Out Automatically</source>
        <translation>Auto&amp;matisch anordnen</translation>
    </message>
    <message>
        <source>Align in a Col&amp;umn</source>
        <translation>In Sp&amp;alte ausrichten</translation>
    </message>
    <message>
        <source>Align in a R&amp;ow</source>
        <translation>In &amp;Reihe ausrichten</translation>
    </message>
    <message>
        <source>Space &amp;Evenly Across</source>
        <translation>&amp;Waagerecht verteilen</translation>
    </message>
    <message>
        <source>Space E&amp;venly Down</source>
        <translation>&amp;Senkrecht verteilen</translation>
    </message>
    <message>
        <source>&amp;Insert Step…</source>
        <translation>Schritt &amp;einfügen…</translation>
    </message>
    <message>
        <source>Add &amp;Probe</source>
        <translation>S&amp;onde hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;Step After…</source>
        <translation>&amp;Schritt danach hinzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;Step Before…</source>
        <translation>&amp;Schritt davor hinzufügen…</translation>
    </message>
    <message>
        <source>Make It an &amp;Output of the Diagram</source>
        <translation>Zum &amp;Ausgang des Diagramms machen</translation>
    </message>
    <message>
        <source>Make It an &amp;Input of the Diagram</source>
        <translation>Zum &amp;Eingang des Diagramms machen</translation>
    </message>
    <message>
        <source>Remove &amp;Wires</source>
        <translation>&amp;Verbindungen entfernen</translation>
    </message>
    <message>
        <source>&amp;Pins</source>
        <translation>P&amp;ins</translation>
    </message>
    <message>
        <source>Add a probe</source>
        <translation>Sonde hinzufügen</translation>
    </message>
    <message>
        <source>Wire to</source>
        <translation>Verbinden mit</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Arbeitsfläche</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Insert a step</source>
        <translation>Schritt einfügen</translation>
    </message>
    <message>
        <source>A diagram cannot contain itself.</source>
        <translation>Ein Diagramm kann sich nicht selbst enthalten.</translation>
    </message>
    <message>
        <source>Let go to put the step into this wire.</source>
        <translation>Loslassen, um den Schritt in diese Verbindung einzufügen.</translation>
    </message>
    <message>
        <source>Drop a recording here, drag a block from the palette,
or double-click and type a block&apos;s name.</source>
        <translation>Eine Aufzeichnung hier ablegen, einen Baustein aus der Palette ziehen
oder doppelklicken und den Namen eines Bausteins eingeben.</translation>
    </message>
    <message>
        <source>Press Record to learn limits from a good run, or type them.</source>
        <translation>Mit „Anlernen“ Grenzen aus einem Gutlauf lernen oder sie eingeben.</translation>
    </message>
    <message>
        <source>Right-click an output pin to add a probe.</source>
        <translation>Ein Rechtsklick auf einen Ausgangspin fügt eine Sonde hinzu.</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Insert Step</source>
        <translation>Schritt einfügen</translation>
    </message>
    <message>
        <source>Add Probe</source>
        <translation>Sonde hinzufügen</translation>
    </message>
    <message>
        <source>Add Note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Both are outputs. A wire ends at an input, on the left of a step.</source>
        <translation>Beides sind Ausgänge. Eine Verbindung endet an einem Eingang, links am Schritt.</translation>
    </message>
    <message>
        <source>Both are inputs. A wire starts at an output, on the right of a step.</source>
        <translation>Beides sind Eingänge. Eine Verbindung beginnt an einem Ausgang, rechts am Schritt.</translation>
    </message>
    <message>
        <source>Wire a new input or output to a step.</source>
        <translation>Einen neuen Ein- oder Ausgang mit einem Schritt verbinden.</translation>
    </message>
    <message>
        <source>The step has no such pin.</source>
        <translation>Der Schritt hat keinen solchen Pin.</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Remove Wire</source>
        <translation>Verbindung entfernen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Lay Out</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>The clipboard holds no steps.</source>
        <translation>Die Zwischenablage enthält keine Schritte.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Make Sub-Diagram</source>
        <translation>Unterdiagramm erstellen</translation>
    </message>
    <message>
        <source>Last value: %1</source>
        <translation>Letzter Wert: %1</translation>
    </message>
    <message>
        <source>Drag to wire it. Right-click to add a probe.</source>
        <translation>Zum Verbinden ziehen. Ein Rechtsklick fügt eine Sonde hinzu.</translation>
    </message>
    <message>
        <source>Waiting here: %1</source>
        <translation>Hier wartend: %1</translation>
    </message>
    <message>
        <source>Let go to remove the wire.</source>
        <translation>Loslassen, um die Verbindung zu entfernen.</translation>
    </message>
    <message>
        <source>Let go to add a step that fits.</source>
        <translation>Loslassen, um einen passenden Schritt hinzuzufügen.</translation>
    </message>
    <message>
        <source>Takes the place of the value %1.</source>
        <translation>Ersetzt den Wert %1.</translation>
    </message>
    <message>
        <source>Replaces the wire there.</source>
        <translation>Ersetzt die dortige Verbindung.</translation>
    </message>
    <message>
        <source>Merges with what is wired there.</source>
        <translation>Wird mit dem dort Verbundenen zusammengeführt.</translation>
    </message>
    <message>
        <source>Replaces the wire there. Hold Shift to keep both.</source>
        <translation>Ersetzt die dortige Verbindung. Mit der Umschalttaste bleiben beide.</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>new…</source>
        <translation>neu…</translation>
    </message>
    <message>
        <source>no limits yet</source>
        <translation>noch keine Grenzen</translation>
    </message>
    <message>
        <source>Diagram %1</source>
        <translation>Diagramm %1</translation>
    </message>
    <message>
        <source>Wire this to an input of a step to give the diagram another input.</source>
        <translation>Mit dem Eingang eines Schritts verbinden, um dem Diagramm einen weiteren Eingang zu geben.</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Wire an output here to give the diagram another.</source>
        <translation>Hier einen Ausgang anschließen, um dem Diagramm einen weiteren zu geben.</translation>
    </message>
    <message>
        <source>The step waits for a value from every wire here.</source>
        <translation>Der Schritt wartet auf einen Wert von jeder Verbindung hier.</translation>
    </message>
    <message>
        <source>A value here ends the step&apos;s running firing.</source>
        <translation>Ein Wert hier beendet die laufende Ausführung des Schritts.</translation>
    </message>
    <message>
        <source>Empty note</source>
        <translation>Leere Notiz</translation>
    </message>
    <message>
        <source>Error at %1</source>
        <translation>Fehler in %1</translation>
    </message>
    <message>
        <source>Warning at %1</source>
        <translation>Warnung in %1</translation>
    </message>
    <message>
        <source>Result on the last value: %1</source>
        <translation>Ergebnis beim letzten Wert: %1</translation>
    </message>
    <message>
        <source>Fails on the last value: %1</source>
        <translation>Scheitert am letzten Wert: %1</translation>
    </message>
    <message>
        <source>Takes too long to try on the last value</source>
        <translation>Der Versuch mit dem letzten Wert dauert zu lange</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>mappings</source>
        <translation>Zuordnungen</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>A name is made of the letters A to Z, digits and _, and does not begin with a digit.</source>
        <translation>Ein Name besteht aus den Buchstaben A bis Z, Ziffern und _ und beginnt nicht mit einer Ziffer.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>Der Name &quot;%1&quot; ist vergeben.</translation>
    </message>
    <message>
        <source>The output gives %1, but the input takes %2.</source>
        <translation>Der Ausgang liefert %1, der Eingang erwartet aber %2.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Add Diagram</source>
        <translation>Diagramm hinzufügen</translation>
    </message>
    <message>
        <source>How it fires</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Pin</translation>
    </message>
    <message>
        <source>Learned from %1 in %2.</source>
        <translation>Gelernt aus %1 in %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s)</source>
        <translation>
            <numerusform>%n Wert</numerusform>
            <numerusform>%n Werten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n case(s)</source>
        <translation>
            <numerusform>%n Testfall</numerusform>
            <numerusform>%n Testfällen</numerusform>
        </translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Select a step or a probe to set it up.</source>
        <translation>Einen Schritt oder eine Sonde zum Einrichten auswählen.</translation>
    </message>
    <message>
        <source>Names, with commas between them, of the pins by which other diagrams feed this one.</source>
        <translation>Die durch Kommas getrennten Namen der Pins, über die andere Diagramme dieses speisen.</translation>
    </message>
    <message>
        <source>Right-click a pin to make it one.</source>
        <translation>Ein Rechtsklick auf einen Pin macht ihn dazu.</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>type or record</source>
        <translation>eingeben oder anlernen</translation>
    </message>
    <message>
        <source>type or wire</source>
        <translation>eingeben oder verbinden</translation>
    </message>
    <message>
        <source>required</source>
        <translation>erforderlich</translation>
    </message>
    <message>
        <source>One less</source>
        <translation>Eins weniger</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Eins mehr</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>one per line</source>
        <translation>eines pro Zeile</translation>
    </message>
    <message>
        <source>name: value</source>
        <translation>Name: Wert</translation>
    </message>
    <message>
        <source>choose one</source>
        <translation>bitte wählen</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Options of %1</source>
        <translation>Optionen für %1</translation>
    </message>
    <message>
        <source>Use a &amp;Fixed Value</source>
        <translation>&amp;Festen Wert verwenden</translation>
    </message>
    <message>
        <source>Use a &amp;Variable</source>
        <translation>&amp;Variable verwenden</translation>
    </message>
    <message>
        <source>&amp;Make a Variable of This…</source>
        <translation>Zur Variablen &amp;machen…</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Back to the &amp;Default</source>
        <translation>Zurück zum &amp;Standardwert</translation>
    </message>
    <message>
        <source>Make Variable</source>
        <translation>Variable erstellen</translation>
    </message>
    <message>
        <source>Tick the signals that you need. Each becomes a pin of the step.</source>
        <translation>Die benötigten Signale ankreuzen. Jedes wird zu einem Pin des Schritts.</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>%1 lesen</translation>
    </message>
    <message>
        <source>Reading options</source>
        <translation>Leseoptionen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Time [s]</source>
        <translation>Zeit [s]</translation>
    </message>
    <message>
        <source>Choose a Recording</source>
        <translation>Aufzeichnung wählen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Die Datei %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Looking into %1 takes too long.</source>
        <translation>Das Einlesen von %1 dauert zu lange.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Search, or type a name and press Enter</source>
        <translation>Suchen oder Name + Eingabetaste</translation>
    </message>
    <message>
        <source>%1 (not in the file)</source>
        <translation>%1 (nicht in der Datei)</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Search blocks</source>
        <translation>Bausteine suchen</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bausteine</translation>
    </message>
    <message>
        <source>What steps write to the log, and warnings about recordings, appear here during a run.</source>
        <translation>Während eines Laufs erscheinen hier Protokolleinträge der Schritte und Warnungen zu Aufzeichnungen.</translation>
    </message>
    <message>
        <source>(Lines left out: %1)</source>
        <translation>(Ausgelassene Zeilen: %1)</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>outdated</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>It was %1 before the suite was edited. Run again.</source>
        <translation>Vor der Änderung der Suite war es %1. Bitte erneut ausführen.</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Wächter</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Violations</source>
        <translation>Verletzungen</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter the probes</source>
        <translation>Sonden filtern</translation>
    </message>
    <message>
        <source>Switch or reset the selected probes, a group or all</source>
        <translation>Die ausgewählten Sonden, eine Gruppe oder alle umschalten oder zurücksetzen</translation>
    </message>
    <message>
        <source>No probes yet. Right-click an output pin and choose Add Probe.</source>
        <translation>Noch keine Sonden. Rechtsklick auf einen Ausgangspin, dann „Sonde hinzufügen“.</translation>
    </message>
    <message>
        <source>No probe fits the filter.</source>
        <translation>Keine Sonde passt zum Filter.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No problems. Mistakes in the suite are listed here as you edit.</source>
        <translation>Keine Probleme. Fehler in der Suite erscheinen hier schon beim Bearbeiten.</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>New &amp;Diagram</source>
        <translation>Neues &amp;Diagramm</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete Diagram</source>
        <translation>Diagramm löschen</translation>
    </message>
    <message>
        <source>at %1 s</source>
        <translation>bei %1 s</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>fires next</source>
        <translation>als Nächstes</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>eingereiht</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Revalued from %1 to %2</source>
        <translation>Umbewertet von %1 zu %2</translation>
    </message>
    <message>
        <source>met</source>
        <translation>erfüllt</translation>
    </message>
    <message>
        <source>not met</source>
        <translation>nicht erfüllt</translation>
    </message>
    <message>
        <source>Values recorded: %1</source>
        <translation>Angelernte Werte: %1</translation>
    </message>
    <message>
        <source>Values: %1</source>
        <translation>Werte: %1</translation>
    </message>
    <message>
        <source>Latencies</source>
        <translation>Latenzen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Failures only</source>
        <translation>Nur Fehlschläge</translation>
    </message>
    <message>
        <source>Paused with a device open. It goes on as it was set, and no probe or guard is watching it.</source>
        <translation>Pausiert bei geöffnetem Gerät. Es läuft wie eingestellt weiter, und weder Sonde noch Wächter überwacht es.</translation>
    </message>
    <message>
        <source>Nothing has failed.</source>
        <translation>Nichts ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Press Record to let the probes learn from a good run, then Run to check another.</source>
        <translation>Mit „Anlernen“ lernen die Sonden aus einem Gutlauf, mit „Ausführen“ prüfen sie den nächsten.</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>While a condition holds</source>
        <translation>Solange etwas gilt</translation>
    </message>
    <message>
        <source>From one until another</source>
        <translation>Von … bis …</translation>
    </message>
    <message>
        <source>Around an event</source>
        <translation>Um ein Ereignis</translation>
    </message>
    <message>
        <source>Case of the Switch</source>
        <translation>Fall der Fallunterscheidung</translation>
    </message>
    <message>
        <source>Its steps are evaluated if the expression has this value.</source>
        <translation>Seine Schritte werden ausgewertet, wenn der Ausdruck diesen Wert hat.</translation>
    </message>
    <message>
        <source>Steps and their code know it by this name.</source>
        <translation>Schritte und ihr Code kennen es unter diesem Namen.</translation>
    </message>
    <message>
        <source>Trace steps</source>
        <translation>Analyseschritte</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Testfall</translation>
    </message>
    <message>
        <source>The case whose analysis is shown</source>
        <translation>Der Testfall, dessen Analyse angezeigt wird</translation>
    </message>
    <message>
        <source>Add &amp;Signals…</source>
        <translation>S&amp;ignale hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Add Step</source>
        <translation>Schritt &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Wrap in Assertion</source>
        <translation>In &amp;Zusicherung fassen</translation>
    </message>
    <message>
        <source>Unw&amp;rap</source>
        <translation>He&amp;rauslösen</translation>
    </message>
    <message>
        <source>&amp;Enabled</source>
        <translation>&amp;Aktiviert</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>Deaktivieren</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Aktivieren</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>%1: analysis</source>
        <translation>%1: Analyse</translation>
    </message>
    <message>
        <source>An analysis belongs to a case. Add one to the plan first.</source>
        <translation>Eine Analyse gehört zu einem Testfall. Fügen Sie dem Plan zuerst einen hinzu.</translation>
    </message>
    <message>
        <source>An analysis judges signals over time, after the case&apos;s diagram has run.
Begin with Add Signals, or put probes into the diagram.</source>
        <translation>Eine Analyse bewertet Signalverläufe, nachdem das Diagramm des Testfalls gelaufen ist.
Beginnen Sie mit „Signale hinzufügen“ oder setzen Sie Sonden ins Diagramm.</translation>
    </message>
    <message>
        <source>Use Add Step: a calculation checks a condition, a response a reaction time,
and a trigger limits the steps within it to phases.</source>
        <translation>„Schritt hinzufügen“: Eine Berechnung prüft eine Bedingung, eine Reaktion eine Antwortzeit,
und ein Trigger beschränkt seine Schritte auf Phasen.</translation>
    </message>
    <message>
        <source>Mend the settings first.</source>
        <translation>Zuerst die Einstellungen korrigieren.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindet…</translation>
    </message>
    <message>
        <source>Cancel Test</source>
        <translation>Test abbrechen</translation>
    </message>
    <message>
        <source>Test Connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>&amp;Add Device</source>
        <translation>Gerät &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add Device</source>
        <translation>Gerät hinzufügen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>rows: %1</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>with analysis</source>
        <translation>mit Analyse</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Else</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Fall %1</translation>
    </message>
    <message>
        <source>%1, disabled</source>
        <translation>%1, deaktiviert</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Probe at %1 in the diagram %2</source>
        <translation>Sonde an %1 im Diagramm %2</translation>
    </message>
    <message>
        <source>A case or group needs a name.</source>
        <translation>Ein Testfall oder eine Gruppe braucht einen Namen.</translation>
    </message>
    <message>
        <source>Wrap in Assertion</source>
        <translation>In Zusicherung fassen</translation>
    </message>
    <message>
        <source>Unwrap</source>
        <translation>Herauslösen</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Move Out</source>
        <translation>Ausrücken</translation>
    </message>
    <message>
        <source>Move Into the One Above</source>
        <translation>Einrücken</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Select a case or a group to set it up.</source>
        <translation>Einen Testfall oder eine Gruppe zum Einrichten auswählen.</translation>
    </message>
    <message>
        <source>Select a step or a signal to set it up.</source>
        <translation>Einen Schritt oder ein Signal zum Einrichten auswählen.</translation>
    </message>
    <message>
        <source>Select a variable to give it a value.</source>
        <translation>Eine Variable auswählen, um ihr einen Wert zu geben.</translation>
    </message>
    <message>
        <source>Select a device to set it up and to test it.</source>
        <translation>Ein Gerät zum Einrichten und Testen auswählen.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Its setup and teardown run once, around all its cases.</source>
        <translation>Ihre Vor- und Nachbereitung laufen einmal, um alle ihre Testfälle herum.</translation>
    </message>
    <message>
        <source>Its name in reports.</source>
        <translation>Der Name in Berichten.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>For each row of a table</source>
        <translation>Je Tabellenzeile</translation>
    </message>
    <message>
        <source>For each file</source>
        <translation>Je Datei</translation>
    </message>
    <message>
        <source>For each row of a variable</source>
        <translation>Je Variablenzeile</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>A pattern such as runs/*.csv. Each file that matches makes a case.</source>
        <translation>Ein Muster wie runs/*.csv. Jede passende Datei ergibt einen Testfall.</translation>
    </message>
    <message>
        <source>As variable</source>
        <translation>Als Variable</translation>
    </message>
    <message>
        <source>The variable that holds the file in each case.</source>
        <translation>Die Variable, die in jedem Testfall die Datei enthält.</translation>
    </message>
    <message>
        <source>Add Variable…</source>
        <translation>Variable hinzufügen…</translation>
    </message>
    <message>
        <source>A variable of its own, which hides one of that name in the suite or in outer groups</source>
        <translation>Eine eigene Variable, die eine gleichnamige der Suite oder äußerer Gruppen verdeckt</translation>
    </message>
    <message>
        <source>Use Add Case. A case runs a diagram, an analysis of signals, or both.</source>
        <translation>Beginnen Sie mit „Testfall hinzufügen“. Ein Testfall führt ein Diagramm, eine Signalanalyse oder beides aus.</translation>
    </message>
    <message>
        <source>group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>&amp;Add Case</source>
        <translation>Testfall &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add Case</source>
        <translation>Testfall hinzufügen</translation>
    </message>
    <message>
        <source>case</source>
        <translation>Testfall</translation>
    </message>
    <message>
        <source>Add &amp;Group</source>
        <translation>&amp;Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Add Group</source>
        <translation>Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Edit Analysis</source>
        <translation>&amp;Analyse bearbeiten</translation>
    </message>
    <message>
        <source>Put &amp;Into a Group</source>
        <translation>Grupp&amp;ieren</translation>
    </message>
    <message>
        <source>Ung&amp;roup</source>
        <translation>Gruppe au&amp;flösen</translation>
    </message>
    <message>
        <source>This suite has no plan of its own, so each diagram that no other uses is a case. Your first change here makes these cases its plan.</source>
        <translation>Diese Suite hat keinen eigenen Plan, daher ist jedes Diagramm, das kein anderes verwendet, ein Testfall. Ihre erste Änderung hier macht diese Testfälle zum Plan.</translation>
    </message>
    <message>
        <source>No case runs these diagrams: %1</source>
        <translation>Kein Testfall führt diese Diagramme aus: %1</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Change Row</source>
        <translation>Zeile ändern</translation>
    </message>
    <message>
        <source>&amp;Add Row</source>
        <translation>Zeile &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add Co&amp;lumn…</source>
        <translation>&amp;Spalte hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Delete Row</source>
        <translation>&amp;Zeile löschen</translation>
    </message>
    <message>
        <source>Re&amp;name Column…</source>
        <translation>Spalte &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Delete Colu&amp;mn</source>
        <translation>Spalte &amp;löschen</translation>
    </message>
    <message>
        <source>Cl&amp;ear</source>
        <translation>Lee&amp;ren</translation>
    </message>
    <message>
        <source>Each row is a case. Add a column for each variable.</source>
        <translation>Jede Zeile ist ein Testfall. Für jede Variable eine Spalte hinzufügen.</translation>
    </message>
    <message>
        <source>Names the row&apos;s case. Without it, the row&apos;s number does.</source>
        <translation>Benennt den Testfall der Zeile. Ohne Angabe gilt die Zeilennummer.</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Delete Row</source>
        <translation>Zeile löschen</translation>
    </message>
    <message>
        <source>Delete Column</source>
        <translation>Spalte löschen</translation>
    </message>
    <message>
        <source>Add Signals</source>
        <translation>Signale hinzufügen</translation>
    </message>
    <message>
        <source>Tick the signals that the analysis needs.</source>
        <translation>Die Signale ankreuzen, die die Analyse braucht.</translation>
    </message>
    <message>
        <source>Add Variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>The diagram &quot;%1&quot; has an input or output of this name. Rename that first.</source>
        <translation>Das Diagramm &quot;%1&quot; hat einen Ein- oder Ausgang dieses Namens. Benennen Sie diesen zuerst um.</translation>
    </message>
    <message>
        <source>Code reads it by its name. Any setting can use it through the menu beside its field.</source>
        <translation>Code liest sie über ihren Namen. Jede Einstellung kann sie über das Menü neben ihrem Feld verwenden.</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>A number, a text, true or false, or a list such as [1, 2].</source>
        <translation>Eine Zahl, ein Text, true oder false oder eine Liste wie [1, 2].</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>A variable holds a value that several places share, or that changes from run to run,
such as the file to check. Use Add Variable.</source>
        <translation>Eine Variable enthält einen Wert, den mehrere Stellen teilen oder der von Lauf zu Lauf wechselt,
etwa die zu prüfende Datei. Beginnen Sie mit „Variable hinzufügen“.</translation>
    </message>
    <message>
        <source>&amp;Add Variable…</source>
        <translation>Variable &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>the suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>Histogram of %1</source>
        <translation>Histogramm von %1</translation>
    </message>
    <message>
        <source>value number</source>
        <translation>Nummer des Werts</translation>
    </message>
    <message>
        <source>Figure: %1</source>
        <translation>Abbildung: %1</translation>
    </message>
    <message>
        <source>These plots have different horizontal axes. Export them one at a time.</source>
        <translation>Diese Plots haben verschiedene waagerechte Achsen. Bitte einzeln exportieren.</translation>
    </message>
    <message>
        <source>Cannot write %1: the name must end in .png, .svg or .csv.</source>
        <translation>%1 kann nicht geschrieben werden: Der Name muss auf .png, .svg oder .csv enden.</translation>
    </message>
    <message>
        <source>n %1</source>
        <translation>n %1</translation>
    </message>
    <message>
        <source>min %1</source>
        <translation>Min %1</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>Max %1</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>Mittel %1</translation>
    </message>
    <message>
        <source>σ %1</source>
        <translation>σ %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>edited since</source>
        <translation>seither geändert</translation>
    </message>
    <message>
        <source>good run</source>
        <translation>Gutlauf</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Plots</translation>
    </message>
    <message>
        <source>Choose what to plot</source>
        <translation>Wählen, was dargestellt wird</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Show the whole run (or double-click the plot)</source>
        <translation>Den ganzen Lauf zeigen (oder Doppelklick auf den Plot)</translation>
    </message>
    <message>
        <source>Export Plots…</source>
        <translation>Plots exportieren…</translation>
    </message>
    <message>
        <source>This case has nothing to plot. Add a probe to an output pin and run again.</source>
        <translation>Dieser Testfall hat nichts darzustellen. Einem Ausgangspin eine Sonde hinzufügen und erneut ausführen.</translation>
    </message>
    <message>
        <source>Run or record, and each probe&apos;s values appear here with its limits.</source>
        <translation>Nach dem Ausführen oder Anlernen erscheinen hier die Werte jeder Sonde mit ihren Grenzen.</translation>
    </message>
    <message>
        <source>Export Plots</source>
        <translation>Plots exportieren</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>All samples as CSV</source>
        <translation>Alle Abtastwerte als CSV</translation>
    </message>
    <message>
        <source>Plot of %1</source>
        <translation>Plot von %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message numerus="yes">
        <source>Learned from %1 values in %n run(s).</source>
        <translation>
            <numerusform>Gelernt aus %1 Werten in %n Lauf.</numerusform>
            <numerusform>Gelernt aus %1 Werten in %n Läufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review the Recording</source>
        <translation>Gelerntes prüfen</translation>
    </message>
    <message>
        <source>Learn from this run all the same</source>
        <translation>Trotzdem aus diesem Lauf lernen</translation>
    </message>
    <message>
        <source>Keep the Old Limits</source>
        <translation>Alte Grenzen behalten</translation>
    </message>
    <message>
        <source>What each probe has learned</source>
        <translation>Was jede Sonde gelernt hat</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>This run was stopped, so the probes have seen only a part of it. It teaches nothing unless you insist.</source>
        <translation>Dieser Lauf wurde gestoppt, die Sonden haben also nur einen Teil gesehen. Aus ihm wird nur gelernt, wenn Sie darauf bestehen.</translation>
    </message>
    <message>
        <source>This run ended %1, so it was not a good one. It teaches nothing unless you insist.
%2</source>
        <translation>Dieser Lauf endete mit %1, war also kein Gutlauf. Aus ihm wird nur gelernt, wenn Sie darauf bestehen.
%2</translation>
    </message>
    <message>
        <source>The ticked probes take the new limits, and check them from now on.</source>
        <translation>Die angekreuzten Sonden übernehmen die neuen Grenzen und prüfen sie ab jetzt.</translation>
    </message>
    <message>
        <source>Limits were only widened.</source>
        <translation>Die Grenzen wurden nur erweitert.</translation>
    </message>
    <message>
        <source>Has not learned: %1</source>
        <translation>Nicht gelernt: %1</translation>
    </message>
    <message>
        <source>The probe was changed or removed since the run began.</source>
        <translation>Die Sonde wurde seit Beginn des Laufs geändert oder entfernt.</translation>
    </message>
    <message>
        <source>Would overwrite edits made since the run began.</source>
        <translation>Würde Änderungen seit Beginn des Laufs überschreiben.</translation>
    </message>
    <message>
        <source>Would replace limits that were typed.</source>
        <translation>Würde eingegebene Grenzen ersetzen.</translation>
    </message>
    <message>
        <source>Far from the other runs: %1</source>
        <translation>Weit von den anderen Läufen entfernt: %1</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Accept %1 of %2</source>
        <translation>%1 von %2 übernehmen</translation>
    </message>
    <message>
        <source>Accept Recording</source>
        <translation>Gelerntes übernehmen</translation>
    </message>
    <message>
        <source>Question to the Operator</source>
        <translation>Frage an den Bediener</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>No case runs what is selected. Select a case, a diagram or a step.</source>
        <translation>Kein Testfall führt die Auswahl aus. Wählen Sie einen Testfall, ein Diagramm oder einen Schritt.</translation>
    </message>
    <message>
        <source>No probe is selected</source>
        <translation>Keine Sonde ausgewählt</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Clears the memory and the verdict. The limits stay.</source>
        <translation>Löscht Speicher und Urteil. Die Grenzen bleiben.</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>All Probes</source>
        <translation>Alle Sonden</translation>
    </message>
    <message numerus="yes">
        <source>Switch %n Probe(s) to %1</source>
        <translation>
            <numerusform>%n Sonde auf %1 umschalten</numerusform>
            <numerusform>%n Sonden auf %1 umschalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a line in the Problems panel to go to its place.</source>
        <translation>Ein Klick auf eine Zeile unter „Probleme“ führt zur betroffenen Stelle.</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>a button: let one step fire</comment>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>The suite could not run.</source>
        <translation>Die Suite konnte nicht ausgeführt werden.</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Aus&amp;führen</translation>
    </message>
    <message>
        <source>Run &amp;Selection</source>
        <translation>Aus&amp;wahl ausführen</translation>
    </message>
    <message>
        <source>Run the cases that use what is selected</source>
        <translation>Die Testfälle ausführen, die die Auswahl verwenden</translation>
    </message>
    <message>
        <source>Run What &amp;Failed</source>
        <translation>Fehl&amp;geschlagene ausführen</translation>
    </message>
    <message>
        <source>Run the cases again that did not pass</source>
        <translation>Nicht bestandene Testfälle erneut ausführen</translation>
    </message>
    <message>
        <source>&amp;Judge the Analysis Again</source>
        <translation>Anal&amp;yse neu bewerten</translation>
    </message>
    <message>
        <source>Evaluate the analysis on the last run&apos;s signals, without running the diagrams</source>
        <translation>Die Analyse mit den Signalen des letzten Laufs auswerten, ohne die Diagramme auszuführen</translation>
    </message>
    <message>
        <source>Run on &amp;Other Files…</source>
        <translation>Mit anderen &amp;Dateien ausführen…</translation>
    </message>
    <message>
        <source>Re&amp;cord</source>
        <translation>&amp;Anlernen</translation>
    </message>
    <message>
        <source>Let the probes learn their limits from a good run</source>
        <translation>Die Sonden ihre Grenzen aus einem Gutlauf lernen lassen</translation>
    </message>
    <message>
        <source>Record from &amp;Good Files…</source>
        <translation>Mit g&amp;uten Dateien anlernen…</translation>
    </message>
    <message>
        <source>Let the probes learn from several good recordings that you choose now</source>
        <translation>Die Sonden aus mehreren guten Aufzeichnungen lernen lassen, die Sie jetzt wählen</translation>
    </message>
    <message>
        <source>Only &amp;Widen When Recording</source>
        <translation>Beim Anlernen nur e&amp;rweitern</translation>
    </message>
    <message>
        <source>A recording may loosen the limits that there are, and never tightens them</source>
        <translation>Das Anlernen darf vorhandene Grenzen erweitern, verengt sie aber nie</translation>
    </message>
    <message>
        <source>Re&amp;view the Last Recording…</source>
        <translation>Zu&amp;letzt Gelerntes prüfen…</translation>
    </message>
    <message>
        <source>Look again at what the probes have learned</source>
        <translation>Noch einmal ansehen, was die Sonden gelernt haben</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Pause before the next step fires</source>
        <translation>Vor dem nächsten Schritt pausieren</translation>
    </message>
    <message>
        <source>Single S&amp;tep</source>
        <translation>&amp;Einzelschritt</translation>
    </message>
    <message>
        <source>Let one step fire, then pause again</source>
        <translation>Einen Schritt ausführen, dann wieder pausieren</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>End the run; teardowns still run</source>
        <translation>Den Lauf beenden; Nachbereitungen laufen noch</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>&amp;Haltepunkt umschalten</translation>
    </message>
    <message>
        <source>Pause each time before the selected steps fire</source>
        <translation>Vor jeder Ausführung der ausgewählten Schritte pausieren</translation>
    </message>
    <message>
        <source>Remove &amp;All Breakpoints</source>
        <translation>Alle Haltepun&amp;kte entfernen</translation>
    </message>
    <message>
        <source>Let runs go through without pausing</source>
        <translation>Läufe ohne Pause durchlaufen lassen</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>The suite cannot run until its errors are mended.</source>
        <translation>Die Suite kann erst laufen, wenn ihre Fehler behoben sind.</translation>
    </message>
    <message>
        <source>There is nothing to run yet.</source>
        <translation>Es gibt noch nichts auszuführen.</translation>
    </message>
    <message>
        <source>Drop a recording on the canvas, or drag a block there.</source>
        <translation>Legen Sie eine Aufzeichnung auf der Arbeitsfläche ab oder ziehen Sie einen Baustein dorthin.</translation>
    </message>
    <message>
        <source>There is no probe that could learn.</source>
        <translation>Es gibt keine Sonde, die lernen könnte.</translation>
    </message>
    <message>
        <source>Right-click an output pin and choose Add Probe.</source>
        <translation>Rechtsklick auf einen Ausgangspin, dann „Sonde hinzufügen“.</translation>
    </message>
    <message>
        <source>No case reads a recording.</source>
        <translation>Kein Testfall liest eine Aufzeichnung.</translation>
    </message>
    <message>
        <source>The files that you choose take the place of one that a case reads.</source>
        <translation>Die gewählten Dateien treten an die Stelle einer Datei, die ein Testfall liest.</translation>
    </message>
    <message>
        <source>Choose a Case</source>
        <translation>Testfall wählen</translation>
    </message>
    <message>
        <source>No probe has learned anything.</source>
        <translation>Keine Sonde hat etwas gelernt.</translation>
    </message>
    <message>
        <source>Record leaves out guards, inactive probes and types that have nothing to learn. To have a certain probe learn, switch it to Recording.</source>
        <translation>Das Anlernen übergeht Wächter, inaktive Sonden und Typen, die nichts zu lernen haben. Soll eine bestimmte Sonde lernen, schalten Sie sie auf „Anlernen“.</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>Die Datei wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Cannot write %1: the end of its name says no kind of report.</source>
        <translation>%1 kann nicht geschrieben werden: Die Endung steht für keine Berichtsart.</translation>
    </message>
    <message>
        <source>Save Run…</source>
        <translation>Lauf speichern…</translation>
    </message>
    <message>
        <source>&amp;Export Report…</source>
        <translation>&amp;Bericht exportieren…</translation>
    </message>
    <message>
        <source>Open Save&amp;d Run…</source>
        <translation>Gespeicherten &amp;Lauf öffnen…</translation>
    </message>
    <message>
        <source>Saving the run…</source>
        <translation>Lauf wird gespeichert…</translation>
    </message>
    <message>
        <source>The run was not saved.</source>
        <translation>Der Lauf wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save Run</source>
        <translation>Lauf speichern</translation>
    </message>
    <message>
        <source>Pinwatch run</source>
        <translation>Pinwatch-Lauf</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Bericht wird geschrieben…</translation>
    </message>
    <message>
        <source>The report was not written.</source>
        <translation>Der Bericht wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Open Saved Run</source>
        <translation>Gespeicherten Lauf öffnen</translation>
    </message>
    <message>
        <source>Opening the run…</source>
        <translation>Lauf wird geöffnet…</translation>
    </message>
    <message>
        <source>The run could not be opened.</source>
        <translation>Der Lauf konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Stopping, after the teardowns…</source>
        <translation>Stoppt nach den Nachbereitungen…</translation>
    </message>
    <message>
        <source>Paused with a device open</source>
        <translation>Pausiert bei geöffnetem Gerät</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Anlernen…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Recording case %1 of %2…</source>
        <translation>Anlernen: Testfall %1 von %2…</translation>
    </message>
    <message>
        <source>Running case %1 of %2…</source>
        <translation>Testfall %1 von %2 läuft…</translation>
    </message>
    <message>
        <source>Recorded. Run to check.</source>
        <translation>Angelernt. Zum Prüfen ausführen.</translation>
    </message>
    <message>
        <source>Edited since the run, which was %1</source>
        <translation>Geändert seit dem Lauf, der %1 ergab</translation>
    </message>
    <message>
        <source>%1: stopped</source>
        <translation>%1: gestoppt</translation>
    </message>
    <message>
        <source>%1: nothing was checked</source>
        <translation>%1: nichts wurde geprüft</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 of %n chosen case(s)</source>
        <translation>
            <numerusform>%1 in %2 von %n gewähltem Testfall</numerusform>
            <numerusform>%1 in %2 von %n gewählten Testfällen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 of %n case(s)</source>
        <translation>
            <numerusform>%1 in %2 von %n Testfall</numerusform>
            <numerusform>%1 in %2 von %n Testfällen</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to &amp;Next Failure</source>
        <translation>Zum &amp;nächsten Fehlschlag</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Run of %1, started %2</source>
        <translation>Lauf von %1, gestartet %2</translation>
    </message>
    <message>
        <source>Starts a program</source>
        <translation>Startet ein Programm</translation>
    </message>
    <message>
        <source>Writes a file</source>
        <translation>Schreibt eine Datei</translation>
    </message>
    <message>
        <source>Uses a device</source>
        <translation>Verwendet ein Gerät</translation>
    </message>
    <message>
        <source>Run This Suite?</source>
        <translation>Diese Suite ausführen?</translation>
    </message>
    <message>
        <source>This suite has not run here before in this form, and it acts outside of Pinwatch, with your rights. Run it only if you trust where it came from.</source>
        <translation>Diese Suite ist in dieser Form hier noch nicht gelaufen und wirkt mit Ihren Rechten außerhalb von Pinwatch. Führen Sie sie nur aus, wenn Sie ihrer Herkunft vertrauen.</translation>
    </message>
    <message>
        <source>What the suite does</source>
        <translation>Was die Suite tut</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>Vertrauen und ausführen</translation>
    </message>
    <message>
        <source>Inactive</source>
        <translation>Inaktiv</translation>
    </message>
    <message>
        <source>Recording</source>
        <comment>a probe&apos;s mode</comment>
        <translation>Anlernen</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Reset the Panels</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Open a diagram to add a step to it.</source>
        <translation>Öffnen Sie ein Diagramm, um ihm einen Schritt hinzuzufügen.</translation>
    </message>
    <message>
        <source>Open Suite</source>
        <translation>Suite öffnen</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Teilfenster</translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation>Dia&amp;gramm</translation>
    </message>
    <message>
        <source>P&amp;lan</source>
        <translation>&amp;Plan</translation>
    </message>
    <message>
        <source>&amp;Probes</source>
        <translation>&amp;Sonden</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New Suite</source>
        <translation>&amp;Neue Suite</translation>
    </message>
    <message>
        <source>New &amp;from a Recording…</source>
        <translation>Neu aus &amp;Aufzeichnung…</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>Neues Fens&amp;ter</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Close Suite</source>
        <translation>Suite s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>Su&amp;chen…</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;About Pinwatch</source>
        <translation>Über &amp;Pinwatch</translation>
    </message>
    <message>
        <source>About Pinwatch</source>
        <translation>Über Pinwatch</translation>
    </message>
    <message>
        <source>Pinwatch %1

Dataflow tests with probes that learn their limits from good runs.

Free software under the GNU General Public License, version 3.</source>
        <translation>Pinwatch %1

Datenflusstests mit Sonden, die ihre Grenzen aus Gutläufen lernen.

Freie Software unter der GNU General Public License, Version 3.</translation>
    </message>
    <message>
        <source>Open pages</source>
        <translation>Geöffnete Seiten</translation>
    </message>
    <message>
        <source>New Diagram</source>
        <translation>Neues Diagramm</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>This suite has no diagram. Add one with Diagram &gt; New Diagram.</source>
        <translation>Diese Suite hat kein Diagramm. Fügen Sie eines mit Diagramm &gt; Neues Diagramm hinzu.</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when you next start Pinwatch.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Pinwatch.</translation>
    </message>
    <message>
        <source>The work in %1 cannot be recovered.</source>
        <translation>Die Arbeit in %1 lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Pinwatch ended with unsaved changes to %1 (%2).</source>
        <translation>Pinwatch wurde mit ungespeicherten Änderungen an %1 beendet (%2).</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Find by name, type or setting</source>
        <translation>Nach Name, Typ oder Einstellung suchen</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Draw a test, probe its pins, record a good run, and catch the bad ones.</source>
        <translation>Test zeichnen, Sonden setzen, einen Gutlauf anlernen und die schlechten Läufe finden.</translation>
    </message>
    <message>
        <source>Start from a recording</source>
        <translation>Mit Aufzeichnung beginnen</translation>
    </message>
    <message>
        <source>New suite</source>
        <translation>Neue Suite</translation>
    </message>
    <message>
        <source>Begin with an empty canvas.</source>
        <translation>Mit leerer Arbeitsfläche beginnen.</translation>
    </message>
    <message>
        <source>Open a suite</source>
        <translation>Suite öffnen</translation>
    </message>
    <message>
        <source>Recent suites</source>
        <translation>Zuletzt verwendet</translation>
    </message>
    <message>
        <source>The suites that you open or save will be listed here.</source>
        <translation>Geöffnete und gespeicherte Suiten erscheinen hier.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Save Suite</source>
        <translation>Suite speichern</translation>
    </message>
    <message>
        <source>The suite was not saved. Your work is still here, and can be saved elsewhere.</source>
        <translation>Die Suite wurde nicht gespeichert. Ihre Arbeit ist noch da und kann anderswo gespeichert werden.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>A comment lost its place in the file. The earlier text is kept as %1.</source>
        <translation>Ein Kommentar hat seinen Platz in der Datei verloren. Der frühere Text bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Another program has changed %1. Save your version over those changes?</source>
        <translation>Ein anderes Programm hat %1 geändert. Diese Änderungen mit Ihrer Version überschreiben?</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Pinwatch suites (*.pinwatch.yaml)</source>
        <translation>Pinwatch-Suiten (*.pinwatch.yaml)</translation>
    </message>
    <message>
        <source>%1 is no longer on disk.</source>
        <translation>%1 ist nicht mehr auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Save It Again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Ein anderes Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>%1 of %2 runs would pass limits learned from the others.</source>
        <translation>%1 von %2 Läufen würden die aus den anderen gelernten Grenzen einhalten.</translation>
    </message>
    <message>
        <source>These would not: %1.</source>
        <translation>Diese nicht: %1.</translation>
    </message>
    <message>
        <source>Far from the rest: %1. One bad run among the good ones blinds the probe, so look at it, leave it out and record again.</source>
        <translation>Weit vom Rest entfernt: %1. Ein schlechter Lauf unter den guten macht die Sonde blind; bitte ansehen, weglassen und neu anlernen.</translation>
    </message>
    <message>
        <source>Collect all</source>
        <translation>Alle sammeln</translation>
    </message>
    <message>
        <source>Keeps every value, in order.</source>
        <translation>Behält jeden Wert, der Reihe nach.</translation>
    </message>
    <message>
        <source>collect</source>
        <translation>sammeln</translation>
    </message>
    <message>
        <source>Collect distinct</source>
        <translation>Verschiedene sammeln</translation>
    </message>
    <message>
        <source>Keeps each value once, in the order of first appearance.</source>
        <translation>Behält jeden Wert einmal, in der Reihenfolge des ersten Auftretens.</translation>
    </message>
    <message>
        <source>distinct</source>
        <translation>verschiedene</translation>
    </message>
    <message>
        <source>Collect counts</source>
        <translation>Häufigkeiten sammeln</translation>
    </message>
    <message>
        <source>Keeps each distinct value with how often it came, as [value, count].</source>
        <translation>Behält jeden verschiedenen Wert mit seiner Häufigkeit, als [Wert, Anzahl].</translation>
    </message>
    <message>
        <source>counts</source>
        <translation>Häufigkeiten</translation>
    </message>
    <message>
        <source>The number of values in one case.</source>
        <translation>Die Anzahl der Werte in einem Testfall.</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>Beliebiger Wert</translation>
    </message>
    <message>
        <source>At least one value comes in each case.</source>
        <translation>In jedem Testfall kommt mindestens ein Wert.</translation>
    </message>
    <message>
        <source>Exact count</source>
        <translation>Genaue Anzahl</translation>
    </message>
    <message>
        <source>Exactly that many values come in each case.</source>
        <translation>In jedem Testfall kommen genau so viele Werte.</translation>
    </message>
    <message>
        <source>Minimum count</source>
        <translation>Mindestanzahl</translation>
    </message>
    <message>
        <source>At least that many values come in each case.</source>
        <translation>In jedem Testfall kommen mindestens so viele Werte.</translation>
    </message>
    <message>
        <source>Maximum count</source>
        <translation>Höchstanzahl</translation>
    </message>
    <message>
        <source>At most that many values come in each case.</source>
        <translation>In jedem Testfall kommen höchstens so viele Werte.</translation>
    </message>
    <message>
        <source>&quot;times&quot; must have 1 to %1 points</source>
        <translation>&quot;times&quot; muss 1 bis %1 Punkte haben</translation>
    </message>
    <message>
        <source>&quot;times&quot;, &quot;lower&quot; and &quot;upper&quot; must be equally long</source>
        <translation>&quot;times&quot;, &quot;lower&quot; und &quot;upper&quot; müssen gleich lang sein</translation>
    </message>
    <message>
        <source>&quot;times&quot; must be finite and must not fall</source>
        <translation>&quot;times&quot; muss endlich sein und darf nicht fallen</translation>
    </message>
    <message>
        <source>&quot;lower&quot; must nowhere be above &quot;upper&quot;</source>
        <translation>&quot;lower&quot; darf nirgends über &quot;upper&quot; liegen</translation>
    </message>
    <message>
        <source>The band&apos;s points, counted from the first value. Straight lines join them.</source>
        <translation>Die Punkte des Bands, ab dem ersten Wert gezählt. Geraden verbinden sie.</translation>
    </message>
    <message>
        <source>Lower edge</source>
        <translation>Unterer Rand</translation>
    </message>
    <message>
        <source>The least allowed value at each of the times.</source>
        <translation>Der kleinste zulässige Wert zu jeder der Zeiten.</translation>
    </message>
    <message>
        <source>Upper edge</source>
        <translation>Oberer Rand</translation>
    </message>
    <message>
        <source>The greatest allowed value at each of the times.</source>
        <translation>Der größte zulässige Wert zu jeder der Zeiten.</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>Zeittoleranz</translation>
    </message>
    <message>
        <source>How much a run may lead or lag.</source>
        <translation>Wie weit ein Lauf vor- oder nacheilen darf.</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Hüllkurve</translation>
    </message>
    <message>
        <source>The curve stays in a band that varies with time, and is about as long as the band.</source>
        <translation>Die Kurve bleibt in einem zeitabhängigen Band und ist etwa so lang wie das Band.</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>envelope ?</source>
        <translation>Hüllkurve ?</translation>
    </message>
    <message>
        <source>envelope</source>
        <translation>Hüllkurve</translation>
    </message>
    <message>
        <source>With fewer than three runs this band is a guess. Record several good runs at once.</source>
        <translation>Mit weniger als drei Läufen ist dieses Band nur geschätzt. Lernen Sie mehrere Gutläufe auf einmal an.</translation>
    </message>
    <message>
        <source>A number, text, true or false, or a list. 1 equals 1.0, but not &quot;1&quot;.</source>
        <translation>Eine Zahl, ein Text, true oder false oder eine Liste. 1 ist gleich 1.0, aber nicht gleich &quot;1&quot;.</translation>
    </message>
    <message>
        <source>The members of the set.</source>
        <translation>Die Elemente der Menge.</translation>
    </message>
    <message>
        <source>Equal to</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Each value equals the given one.</source>
        <translation>Jeder Wert ist gleich dem vorgegebenen.</translation>
    </message>
    <message>
        <source>Not equal to</source>
        <translation>Ungleich</translation>
    </message>
    <message>
        <source>No value equals the given one. A value of another kind is an error.</source>
        <translation>Kein Wert ist gleich dem vorgegebenen. Ein Wert anderer Art ist ein Fehler.</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Einer von</translation>
    </message>
    <message>
        <source>Each value is in the given set.</source>
        <translation>Jeder Wert gehört zur vorgegebenen Menge.</translation>
    </message>
    <message>
        <source>None of</source>
        <translation>Keiner von</translation>
    </message>
    <message>
        <source>No value is in the given set. A value of a kind that the set lacks is an error.</source>
        <translation>Kein Wert gehört zur vorgegebenen Menge. Ein Wert einer Art, die in der Menge fehlt, ist ein Fehler.</translation>
    </message>
    <message>
        <source>Sequence expression</source>
        <translation>Folgenausdruck</translation>
    </message>
    <message>
        <source>It reads values (the newest last), value, time, index and the variables.</source>
        <translation>Liest values (der neueste zuletzt), value, time, index und die Variablen.</translation>
    </message>
    <message>
        <source>Single values</source>
        <translation>Einzelwerte</translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Counts and timing</source>
        <translation>Anzahl und Zeitverhalten</translation>
    </message>
    <message>
        <source>&quot;min&quot; and &quot;max&quot; must both be numbers or both be text</source>
        <translation>&quot;min&quot; und &quot;max&quot; müssen beide Zahlen oder beide Text sein</translation>
    </message>
    <message>
        <source>&quot;min&quot; (%1) is greater than &quot;max&quot; (%2)</source>
        <translation>&quot;min&quot; (%1) ist größer als &quot;max&quot; (%2)</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The time from one value to the next.</source>
        <translation>Die Zeit von einem Wert zum nächsten.</translation>
    </message>
    <message>
        <source>Maximum gap</source>
        <translation>Höchstabstand</translation>
    </message>
    <message>
        <source>Minimum gap</source>
        <translation>Mindestabstand</translation>
    </message>
    <message>
        <source>No two values in a row are closer in time.</source>
        <translation>Keine zwei aufeinanderfolgenden Werte liegen zeitlich näher beieinander.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>The lower end, which belongs to the interval.</source>
        <translation>Das untere Ende, das zum Intervall gehört.</translation>
    </message>
    <message>
        <source>The upper end, which belongs to the interval.</source>
        <translation>Das obere Ende, das zum Intervall gehört.</translation>
    </message>
    <message>
        <source>Each value lies between a minimum and a maximum.</source>
        <translation>Jeder Wert liegt zwischen einem Minimum und einem Maximum.</translation>
    </message>
    <message>
        <source>Outside an interval</source>
        <translation>Nicht im Intervall</translation>
    </message>
    <message>
        <source>No value lies between a minimum and a maximum.</source>
        <translation>Kein Wert liegt zwischen einem Minimum und einem Maximum.</translation>
    </message>
    <message>
        <source>Greater than</source>
        <translation>Größer als</translation>
    </message>
    <message>
        <source>Each value is above the limit.</source>
        <translation>Jeder Wert liegt über der Grenze.</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>No value is below the limit.</source>
        <translation>Kein Wert liegt unter der Grenze.</translation>
    </message>
    <message>
        <source>Less than</source>
        <translation>Kleiner als</translation>
    </message>
    <message>
        <source>Each value is below the limit.</source>
        <translation>Jeder Wert liegt unter der Grenze.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>No value is above the limit.</source>
        <translation>Kein Wert liegt über der Grenze.</translation>
    </message>
    <message>
        <source>Strictly</source>
        <translation>Streng</translation>
    </message>
    <message>
        <source>A value that equals the previous one is a violation too.</source>
        <translation>Auch ein Wert, der dem vorigen gleicht, ist eine Verletzung.</translation>
    </message>
    <message>
        <source>Increasing</source>
        <translation>Steigend</translation>
    </message>
    <message>
        <source>No value is below the previous one.</source>
        <translation>Kein Wert liegt unter dem vorigen.</translation>
    </message>
    <message>
        <source>increasing</source>
        <translation>steigend</translation>
    </message>
    <message>
        <source>Decreasing</source>
        <translation>Fallend</translation>
    </message>
    <message>
        <source>No value is above the previous one.</source>
        <translation>Kein Wert liegt über dem vorigen.</translation>
    </message>
    <message>
        <source>decreasing</source>
        <translation>fallend</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>Alle gleich</translation>
    </message>
    <message>
        <source>Each value equals the first.</source>
        <translation>Jeder Wert ist gleich dem ersten.</translation>
    </message>
    <message>
        <source>all the same</source>
        <translation>alle gleich</translation>
    </message>
    <message>
        <source>All different</source>
        <translation>Alle verschieden</translation>
    </message>
    <message>
        <source>No value comes twice.</source>
        <translation>Kein Wert kommt zweimal.</translation>
    </message>
    <message>
        <source>all different</source>
        <translation>alle verschieden</translation>
    </message>
    <message>
        <source>A given sequence</source>
        <translation>Vorgegebene Folge</translation>
    </message>
    <message>
        <source>Exactly the listed values come, in that order.</source>
        <translation>Es kommen genau die aufgeführten Werte, in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>The values in the order in which they must come.</source>
        <translation>Die Werte in der Reihenfolge, in der sie kommen müssen.</translation>
    </message>
    <message>
        <source>the pattern is not valid: %1</source>
        <translation>das Muster ist ungültig: %1</translation>
    </message>
    <message>
        <source>The texts share neither a start nor an end, so this pattern passes any text.</source>
        <translation>Die Texte haben weder Anfang noch Ende gemeinsam, daher lässt dieses Muster jeden Text bestehen.</translation>
    </message>
    <message>
        <source>In a glob, * is any text, ? one character, [a-z] a set, and \ escapes.</source>
        <translation>In einem Glob ist * beliebiger Text, ? ein Zeichen, [a-z] eine Menge, und \ maskiert.</translation>
    </message>
    <message>
        <source>Syntax</source>
        <translation>Syntax</translation>
    </message>
    <message>
        <source>A glob or a regular expression must cover the whole text.</source>
        <translation>Ein Glob oder regulärer Ausdruck muss den ganzen Text abdecken.</translation>
    </message>
    <message>
        <source>Ignore case</source>
        <translation>Groß/klein egal</translation>
    </message>
    <message>
        <source>Capital and small letters count as the same.</source>
        <translation>Groß- und Kleinbuchstaben gelten als gleich.</translation>
    </message>
    <message>
        <source>Matches a pattern</source>
        <translation>Passt zum Muster</translation>
    </message>
    <message>
        <source>Each text matches the pattern.</source>
        <translation>Jeder Text passt zum Muster.</translation>
    </message>
    <message>
        <source>Does not match a pattern</source>
        <translation>Passt nicht zum Muster</translation>
    </message>
    <message>
        <source>No text matches the pattern.</source>
        <translation>Kein Text passt zum Muster.</translation>
    </message>
    <message>
        <source>Setpoint</source>
        <translation>Sollwert</translation>
    </message>
    <message>
        <source>The value that is aimed at.</source>
        <translation>Der angestrebte Wert.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>The allowed distance as a fraction of the setpoint: 0.05 is 5%.</source>
        <translation>Die zulässige Abweichung als Anteil des Sollwerts: 0.05 sind 5 %.</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>Absolute Toleranz</translation>
    </message>
    <message>
        <source>A distance that is always allowed, for setpoints near zero.</source>
        <translation>Eine stets zulässige Abweichung, für Sollwerte nahe null.</translation>
    </message>
    <message>
        <source>Roughly equal</source>
        <translation>Ungefähr gleich</translation>
    </message>
    <message>
        <source>Each value is within a tolerance of the setpoint.</source>
        <translation>Jeder Wert liegt innerhalb einer Toleranz um den Sollwert.</translation>
    </message>
    <message>
        <source>&quot;window&quot; and &quot;at-end&quot; exclude each other</source>
        <translation>&quot;window&quot; und &quot;at-end&quot; schließen einander aus</translation>
    </message>
    <message>
        <source>The largest allowed size, up or down.</source>
        <translation>Die größte zulässige Änderung, aufwärts oder abwärts.</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Relativ</translation>
    </message>
    <message>
        <source>Steps are fractions of the previous value: 0.1 is 10%.</source>
        <translation>Änderungen sind Anteile des vorigen Werts: 0.1 sind 10 %.</translation>
    </message>
    <message>
        <source>The mean is of only this many of the latest, once there are that many.</source>
        <translation>Gemittelt wird nur über so viele der letzten Werte, sobald es so viele gibt.</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>No value is further than the limit from the previous one.</source>
        <translation>Kein Wert weicht um mehr als die Grenze vom vorigen ab.</translation>
    </message>
    <message>
        <source>Average step size</source>
        <translation>Mittlere Schrittweite</translation>
    </message>
    <message>
        <source>The mean size of the steps from value to value never exceeds the limit.</source>
        <translation>Die mittlere Änderung von Wert zu Wert überschreitet nie die Grenze.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>The mean of the values so far stays in an interval.</source>
        <translation>Der Mittelwert der bisherigen Werte bleibt in einem Intervall.</translation>
    </message>
    <message>
        <source>The least allowed mean.</source>
        <translation>Der kleinste zulässige Mittelwert.</translation>
    </message>
    <message>
        <source>The greatest allowed mean.</source>
        <translation>Der größte zulässige Mittelwert.</translation>
    </message>
    <message>
        <source>Only at the end</source>
        <translation>Nur am Ende</translation>
    </message>
    <message>
        <source>Only the mean of the whole case is judged.</source>
        <translation>Nur der Mittelwert des ganzen Testfalls wird bewertet.</translation>
    </message>
    <message>
        <source>Delimited text</source>
        <translation>Text (CSV)</translation>
    </message>
    <message>
        <source>Tables as instruments, loggers and spreadsheets save them: CSV and its relatives.</source>
        <translation>Tabellen, wie Messgeräte, Logger und Tabellenkalkulationen sie speichern: CSV und Verwandte.</translation>
    </message>
    <message>
        <source>Between cells: comma, semicolon, tab, blanks or pipe.</source>
        <translation>Zwischen Zellen: comma, semicolon, tab, blanks oder pipe.</translation>
    </message>
    <message>
        <source>Within numbers: point or comma.</source>
        <translation>In Zahlen: point oder comma.</translation>
    </message>
    <message>
        <source>Line of names</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>The number of the line that names the columns; 0 if none does.</source>
        <translation>Die Nummer der Zeile mit den Spaltennamen; 0, wenn es keine gibt.</translation>
    </message>
    <message>
        <source>Last line</source>
        <translation>Letzte Zeile</translation>
    </message>
    <message>
        <source>The number of the line where the table ends, if something else follows it.</source>
        <translation>Die Nummer der Zeile, in der die Tabelle endet, falls ihr etwas anderes folgt.</translation>
    </message>
    <message>
        <source>Skip bad lines</source>
        <translation>Fehlzeilen auslassen</translation>
    </message>
    <message>
        <source>Leaves out lines that are no row of the table with a warning, where otherwise they are an error.</source>
        <translation>Lässt Zeilen, die nicht zur Tabelle gehören, mit einer Warnung aus; sonst sind sie ein Fehler.</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>Zeitspalte</translation>
    </message>
    <message>
        <source>Its name, or its number from 1. With &quot;none&quot;, rows are counted.</source>
        <translation>Ihr Name oder ihre Nummer ab 1. Mit &quot;none&quot; werden die Zeilen gezählt.</translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation>Zeiteinheit</translation>
    </message>
    <message>
        <source>The unit of the numbers in the time column.</source>
        <translation>Die Einheit der Zahlen in der Zeitspalte.</translation>
    </message>
    <message>
        <source>Time format</source>
        <translation>Zeitformat</translation>
    </message>
    <message>
        <source>The order of the parts of a date or time, such as dd/MM/yyyy, MM/dd/yyyy, h:mm or mm:ss.</source>
        <translation>Die Reihenfolge der Teile von Datum oder Uhrzeit, etwa dd/MM/yyyy, MM/dd/yyyy, h:mm oder mm:ss.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The time of sample 0. It is added to every time.</source>
        <translation>Die Zeit des Abtastwerts 0. Sie wird zu jeder Zeit addiert.</translation>
    </message>
    <message>
        <source>The time from one sample to the next, for a file that only counts them.</source>
        <translation>Die Zeit von einem Abtastwert zum nächsten, für eine Datei, die sie nur zählt.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Such as windows-1252, for a file that is not UTF-8 and has no byte order mark.</source>
        <translation>Etwa windows-1252, für eine Datei, die nicht UTF-8 ist und keine Byte Order Mark hat.</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is not a run saved by Pinwatch</source>
        <translation>%1 ist kein von Pinwatch gespeicherter Lauf</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Pinwatch: it has format %2, and this one reads up to %3</source>
        <translation>%1 stammt von einem neueren Pinwatch: Die Datei hat Format %2, diese Version liest bis %3</translation>
    </message>
    <message>
        <source>it is damaged: %1 is missing</source>
        <translation>die Datei ist beschädigt: %1 fehlt</translation>
    </message>
    <message>
        <source>it is damaged: %1 is not as it was written</source>
        <translation>die Datei ist beschädigt: %1 ist nicht mehr wie geschrieben</translation>
    </message>
    <message>
        <source>a block of data</source>
        <translation>ein Datenblock</translation>
    </message>
    <message>
        <source>the summary</source>
        <translation>die Zusammenfassung</translation>
    </message>
    <message>
        <source>the case &quot;%1&quot;</source>
        <translation>der Testfall &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it is damaged: its cases are mixed up</source>
        <translation>die Datei ist beschädigt: ihre Testfälle sind durcheinander</translation>
    </message>
    <message>
        <source>the suite declares no variable &quot;%1&quot;%2</source>
        <translation>die Suite deklariert keine Variable &quot;%1&quot;%2</translation>
    </message>
    <message>
        <source>the variable &quot;%1&quot; is set by the rows of &quot;%2&quot;, and cannot be overridden</source>
        <translation>die Variable &quot;%1&quot; wird von den Zeilen von &quot;%2&quot; gesetzt und lässt sich nicht überschreiben</translation>
    </message>
    <message>
        <source>the value for &quot;%1&quot; is not valid YAML: %2</source>
        <translation>der Wert für &quot;%1&quot; ist kein gültiges YAML: %2</translation>
    </message>
    <message>
        <source>no case matches &quot;%1&quot;</source>
        <translation>kein Testfall passt zu &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no case has the tag &quot;%1&quot;%2</source>
        <translation>kein Testfall hat das Tag &quot;%1&quot;%2</translation>
    </message>
    <message>
        <source>no case fits all that was asked for</source>
        <translation>kein Testfall erfüllt alle Vorgaben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in PINWATCH_PLUGIN_PATH is no folder that can be read</source>
        <translation>&quot;%1&quot; in PINWATCH_PLUGIN_PATH ist kein lesbarer Ordner</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in PINWATCH_PLUGIN_PATH is not an absolute path</source>
        <translation>&quot;%1&quot; in PINWATCH_PLUGIN_PATH ist kein absoluter Pfad</translation>
    </message>
    <message>
        <source>it was built for the interface %1, and this Pinwatch has %2</source>
        <translation>es wurde für die Schnittstelle %1 gebaut, dieses Pinwatch hat aber %2</translation>
    </message>
    <message>
        <source>its class lacks Q_INTERFACES(pinwatch::Plugin)</source>
        <translation>seiner Klasse fehlt Q_INTERFACES(pinwatch::Plugin)</translation>
    </message>
    <message>
        <source>it adds something without a name</source>
        <translation>es fügt etwas ohne Namen hinzu</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was added without a %2</source>
        <translation>&quot;%1&quot; wurde ohne %2 hinzugefügt</translation>
    </message>
    <message>
        <source>the reader &quot;%1&quot; already takes .%2 files</source>
        <translation>das Lesemodul &quot;%1&quot; übernimmt bereits .%2-Dateien</translation>
    </message>
    <message>
        <source>the reader &quot;%1&quot; names no file extension</source>
        <translation>das Lesemodul &quot;%1&quot; nennt keine Dateiendung</translation>
    </message>
    <message>
        <source>the reader option &quot;%1&quot; already has another meaning</source>
        <translation>die Leseoption &quot;%1&quot; hat bereits eine andere Bedeutung</translation>
    </message>
    <message>
        <source>a plugin cannot add trace steps</source>
        <translation>ein Plugin kann keine Analyseschritte hinzufügen</translation>
    </message>
    <message>
        <source>this plugin is left out: %1</source>
        <translation>dieses Plugin wird ausgelassen: %1</translation>
    </message>
    <message>
        <source>it threw something that is no std::exception</source>
        <translation>es hat etwas geworfen, das keine std::exception ist</translation>
    </message>
    <message>
        <source>there is no probe or group of probes &quot;%1&quot;%2</source>
        <translation>es gibt keine Sonde oder Sondengruppe &quot;%1&quot;%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is declared twice</source>
        <translation>&quot;%1&quot; ist doppelt deklariert</translation>
    </message>
    <message>
        <source>the name of a signal must follow &quot;%1&quot;</source>
        <translation>auf &quot;%1&quot; muss der Name eines Signals folgen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read, but not assigned</source>
        <translation>&quot;%1&quot; kann gelesen, aber nicht zugewiesen werden</translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;; declare it first: | %1 |</source>
        <translation>unbekannter Name &quot;%1&quot;; zuerst deklarieren: | %1 |</translation>
    </message>
    <message>
        <source>; collections cannot be changed, so make a new one, as with copyWith:</source>
        <translation>; Sammlungen sind unveränderlich, daher eine neue erzeugen, etwa mit copyWith:</translation>
    </message>
    <message>
        <source>; put parentheses around &quot;%1&quot; or &quot;%2&quot;</source>
        <translation>; &quot;%1&quot; oder &quot;%2&quot; in Klammern setzen</translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;</source>
        <translation>unbekannter Name &quot;%1&quot;</translation>
    </message>
    <message>
        <source>unknown message &quot;%1&quot;</source>
        <translation>unbekannte Nachricht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Runs the block with these arguments</source>
        <translation>Führt den Block mit diesen Argumenten aus</translation>
    </message>
    <message>
        <source>Runs the block with the items of an array</source>
        <translation>Führt den Block mit den Elementen eines Arrays aus</translation>
    </message>
    <message>
        <source>How many arguments it takes</source>
        <translation>Wie viele Argumente er erwartet</translation>
    </message>
    <message>
        <source>Repeats as long as this block answers true</source>
        <translation>Wiederholt, solange dieser Block true ergibt</translation>
    </message>
    <message>
        <source>Repeats as long as this block answers false</source>
        <translation>Wiederholt, solange dieser Block false ergibt</translation>
    </message>
    <message>
        <source>Booleans</source>
        <translation>Wahrheitswerte</translation>
    </message>
    <message>
        <source>Whether both are true; both sides are worked out</source>
        <translation>Ob beide wahr sind; beide Seiten werden ausgewertet</translation>
    </message>
    <message>
        <source>Whether either is true; both sides are worked out</source>
        <translation>Ob mindestens einer wahr ist; beide Seiten werden ausgewertet</translation>
    </message>
    <message>
        <source>The opposite</source>
        <translation>Das Gegenteil</translation>
    </message>
    <message>
        <source>Whether both are true; runs the block only if needed</source>
        <translation>Ob beide wahr sind; führt den Block nur bei Bedarf aus</translation>
    </message>
    <message>
        <source>Whether either is true; runs the block only if needed</source>
        <translation>Ob mindestens einer wahr ist; führt den Block nur bei Bedarf aus</translation>
    </message>
    <message>
        <source>Whether exactly one is true</source>
        <translation>Ob genau einer wahr ist</translation>
    </message>
    <message>
        <source>The block&apos;s answer if true, else nil</source>
        <translation>Bei true das Ergebnis des Blocks, sonst nil</translation>
    </message>
    <message>
        <source>The block&apos;s answer if false, else nil</source>
        <translation>Bei false das Ergebnis des Blocks, sonst nil</translation>
    </message>
    <message>
        <source>Runs the first block if true, else the second</source>
        <translation>Führt bei true den ersten Block aus, sonst den zweiten</translation>
    </message>
    <message>
        <source>Runs the first block if false, else the second</source>
        <translation>Führt bei false den ersten Block aus, sonst den zweiten</translation>
    </message>
    <message>
        <source>1 for true, 0 for false</source>
        <translation>1 für true, 0 für false</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Its Unicode code point</source>
        <translation>Sein Unicode-Codepunkt</translation>
    </message>
    <message>
        <source>Whether it is a digit</source>
        <translation>Ob es eine Ziffer ist</translation>
    </message>
    <message>
        <source>Whether it is a letter</source>
        <translation>Ob es ein Buchstabe ist</translation>
    </message>
    <message>
        <source>Whether it is a letter or a digit</source>
        <translation>Ob es ein Buchstabe oder eine Ziffer ist</translation>
    </message>
    <message>
        <source>Whether it is a, e, i, o or u, in either case</source>
        <translation>Ob es a, e, i, o oder u ist, groß oder klein</translation>
    </message>
    <message>
        <source>Whether it is a capital letter</source>
        <translation>Ob es ein Großbuchstabe ist</translation>
    </message>
    <message>
        <source>Whether it is a small letter</source>
        <translation>Ob es ein Kleinbuchstabe ist</translation>
    </message>
    <message>
        <source>Whether it is white space</source>
        <translation>Ob es Leerraum ist</translation>
    </message>
    <message>
        <source>The capital letter</source>
        <translation>Der Großbuchstabe</translation>
    </message>
    <message>
        <source>The small letter</source>
        <translation>Der Kleinbuchstabe</translation>
    </message>
    <message>
        <source>Its worth as a digit, with A as 10; else -1</source>
        <translation>Sein Wert als Ziffer, mit A als 10; sonst -1</translation>
    </message>
    <message>
        <source>The ratio of a circle&apos;s circumference to its diameter</source>
        <translation>Das Verhältnis von Kreisumfang zu Durchmesser</translation>
    </message>
    <message>
        <source>The base of the natural logarithm</source>
        <translation>Die Basis des natürlichen Logarithmus</translation>
    </message>
    <message>
        <source>The float that is not a number</source>
        <translation>Der Gleitkommawert, der keine Zahl ist</translation>
    </message>
    <message>
        <source>The float above all others</source>
        <translation>Der Gleitkommawert über allen anderen</translation>
    </message>
    <message>
        <source>The float below all others</source>
        <translation>Der Gleitkommawert unter allen anderen</translation>
    </message>
    <message>
        <source>The character with this code point</source>
        <translation>Das Zeichen mit diesem Codepunkt</translation>
    </message>
    <message>
        <source>The space</source>
        <translation>Das Leerzeichen</translation>
    </message>
    <message>
        <source>The tab</source>
        <translation>Der Tabulator</translation>
    </message>
    <message>
        <source>The carriage return</source>
        <translation>Der Wagenrücklauf</translation>
    </message>
    <message>
        <source>The line feed</source>
        <translation>Der Zeilenvorschub</translation>
    </message>
    <message>
        <source>An empty collection</source>
        <translation>Eine leere Sammlung</translation>
    </message>
    <message>
        <source>A collection of these items</source>
        <translation>Eine Sammlung dieser Elemente</translation>
    </message>
    <message>
        <source>A collection with the items of another</source>
        <translation>Eine Sammlung mit den Elementen einer anderen</translation>
    </message>
    <message>
        <source>A collection that holds one item so many times</source>
        <translation>Eine Sammlung, die ein Element so oft enthält</translation>
    </message>
    <message>
        <source>How many items it has</source>
        <translation>Die Anzahl der Elemente</translation>
    </message>
    <message>
        <source>Whether it has no items</source>
        <translation>Ob sie keine Elemente hat</translation>
    </message>
    <message>
        <source>Whether it has any item</source>
        <translation>Ob sie mindestens ein Element hat</translation>
    </message>
    <message>
        <source>Itself, or the block&apos;s answer if it is empty</source>
        <translation>Sie selbst oder, wenn sie leer ist, das Ergebnis des Blocks</translation>
    </message>
    <message>
        <source>Gives it to the block, unless it is empty</source>
        <translation>Übergibt sie dem Block, sofern sie nicht leer ist</translation>
    </message>
    <message>
        <source>Runs the first block if it is empty, else the second</source>
        <translation>Führt den ersten Block aus, wenn sie leer ist, sonst den zweiten</translation>
    </message>
    <message>
        <source>Whether an item equals this</source>
        <translation>Ob ein Element diesem gleicht</translation>
    </message>
    <message>
        <source>Whether it has all of these items</source>
        <translation>Ob sie alle diese Elemente enthält</translation>
    </message>
    <message>
        <source>Whether it has any of these items</source>
        <translation>Ob sie eines dieser Elemente enthält</translation>
    </message>
    <message>
        <source>How many items equal this</source>
        <translation>Wie viele Elemente diesem gleichen</translation>
    </message>
    <message>
        <source>Whether the block answers true for every item</source>
        <translation>Ob der Block für jedes Element true ergibt</translation>
    </message>
    <message>
        <source>Whether the block answers true for some item</source>
        <translation>Ob der Block für mindestens ein Element true ergibt</translation>
    </message>
    <message>
        <source>Whether the block answers true for no item</source>
        <translation>Ob der Block für kein Element true ergibt</translation>
    </message>
    <message>
        <source>Runs the block with each item</source>
        <translation>Führt den Block mit jedem Element aus</translation>
    </message>
    <message>
        <source>The block&apos;s answers for all items</source>
        <translation>Die Ergebnisse des Blocks für alle Elemente</translation>
    </message>
    <message>
        <source>The items for which the block answers true</source>
        <translation>Die Elemente, für die der Block true ergibt</translation>
    </message>
    <message>
        <source>The items for which the block answers false</source>
        <translation>Die Elemente, für die der Block false ergibt</translation>
    </message>
    <message>
        <source>The first item for which the block answers true</source>
        <translation>Das erste Element, für das der Block true ergibt</translation>
    </message>
    <message>
        <source>The first such item, or the second block&apos;s answer</source>
        <translation>Das erste solche Element oder das Ergebnis des zweiten Blocks</translation>
    </message>
    <message>
        <source>For how many items the block answers true</source>
        <translation>Für wie viele Elemente der Block true ergibt</translation>
    </message>
    <message>
        <source>Starts with a value; the block makes the next from it and each item</source>
        <translation>Beginnt mit einem Wert; der Block bildet aus ihm und jedem Element den nächsten</translation>
    </message>
    <message>
        <source>The items in rising order</source>
        <translation>Die Elemente in aufsteigender Reihenfolge</translation>
    </message>
    <message>
        <source>The items sorted; the block says whether two are in order</source>
        <translation>Die sortierten Elemente; der Block sagt, ob zwei richtig geordnet sind</translation>
    </message>
    <message>
        <source>The items as an array</source>
        <translation>Die Elemente als Array</translation>
    </message>
    <message>
        <source>The items, each only once</source>
        <translation>Die Elemente, jedes nur einmal</translation>
    </message>
    <message>
        <source>The items, without their order</source>
        <translation>Die Elemente, ohne ihre Reihenfolge</translation>
    </message>
    <message>
        <source>The items as an ordered collection</source>
        <translation>Die Elemente als geordnete Sammlung</translation>
    </message>
    <message>
        <source>A dictionary of associations whose keys are strings</source>
        <translation>Ein Dictionary aus Assoziationen, deren Schlüssel Strings sind</translation>
    </message>
    <message>
        <source>A copy with one more item</source>
        <translation>Eine Kopie mit einem weiteren Element</translation>
    </message>
    <message>
        <source>A copy without the items that equal this</source>
        <translation>Eine Kopie ohne die Elemente, die diesem gleichen</translation>
    </message>
    <message>
        <source>The items of nested collections as one array</source>
        <translation>Die Elemente verschachtelter Sammlungen als ein Array</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Sammlungen</translation>
    </message>
    <message>
        <source>Dictionaries</source>
        <translation>Dictionarys</translation>
    </message>
    <message>
        <source>The value under this key</source>
        <translation>Der Wert unter diesem Schlüssel</translation>
    </message>
    <message>
        <source>The value under this key, or the block&apos;s answer</source>
        <translation>Der Wert unter diesem Schlüssel oder das Ergebnis des Blocks</translation>
    </message>
    <message>
        <source>Whether it has this key</source>
        <translation>Ob es diesen Schlüssel enthält</translation>
    </message>
    <message>
        <source>Its keys, as an array</source>
        <translation>Seine Schlüssel, als Array</translation>
    </message>
    <message>
        <source>Its values, as an array</source>
        <translation>Seine Werte, als Array</translation>
    </message>
    <message>
        <source>Its keys with their values, as an array</source>
        <translation>Seine Schlüssel mit ihren Werten, als Array</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>The number above the line of a fraction</source>
        <translation>Der Zähler eines Bruchs</translation>
    </message>
    <message>
        <source>The number below the line of a fraction</source>
        <translation>Der Nenner eines Bruchs</translation>
    </message>
    <message>
        <source>It as text with so many decimals</source>
        <translation>Die Zahl als Text mit so vielen Dezimalstellen</translation>
    </message>
    <message>
        <source>Integers</source>
        <translation>Ganze Zahlen</translation>
    </message>
    <message>
        <source>The greatest common divisor</source>
        <translation>Der größte gemeinsame Teiler</translation>
    </message>
    <message>
        <source>The least common multiple</source>
        <translation>Das kleinste gemeinsame Vielfache</translation>
    </message>
    <message>
        <source>The product of the integers from 1 to it</source>
        <translation>Das Produkt der ganzen Zahlen von 1 bis zu ihr</translation>
    </message>
    <message>
        <source>The bits that are set in both</source>
        <translation>Die Bits, die in beiden gesetzt sind</translation>
    </message>
    <message>
        <source>The bits that are set in either</source>
        <translation>Die Bits, die in mindestens einer gesetzt sind</translation>
    </message>
    <message>
        <source>The bits that are set in exactly one</source>
        <translation>Die Bits, die in genau einer gesetzt sind</translation>
    </message>
    <message>
        <source>It with every bit flipped</source>
        <translation>Die Zahl mit invertierten Bits</translation>
    </message>
    <message>
        <source>It shifted left by so many bits; right, if negative</source>
        <translation>Um so viele Bits nach links geschoben; nach rechts, wenn negativ</translation>
    </message>
    <message>
        <source>It shifted right by so many bits</source>
        <translation>Um so viele Bits nach rechts geschoben</translation>
    </message>
    <message>
        <source>The bit at this position, 0 or 1; the lowest is at 1</source>
        <translation>Das Bit an dieser Position, 0 oder 1; das niedrigste liegt bei 1</translation>
    </message>
    <message>
        <source>Its digits in this base</source>
        <translation>Ihre Ziffern zu dieser Basis</translation>
    </message>
    <message>
        <source>Its digits in base 16</source>
        <translation>Ihre Ziffern zur Basis 16</translation>
    </message>
    <message>
        <source>Runs the block so many times</source>
        <translation>Führt den Block so oft aus</translation>
    </message>
    <message>
        <source>Numbers, characters and strings</source>
        <translation>Zahlen, Zeichen und Strings</translation>
    </message>
    <message>
        <source>Whether it is less</source>
        <translation>Ob der Wert kleiner ist</translation>
    </message>
    <message>
        <source>Whether it is less or equal</source>
        <translation>Ob der Wert kleiner oder gleich ist</translation>
    </message>
    <message>
        <source>Whether it is greater</source>
        <translation>Ob der Wert größer ist</translation>
    </message>
    <message>
        <source>Whether it is greater or equal</source>
        <translation>Ob der Wert größer oder gleich ist</translation>
    </message>
    <message>
        <source>Whether it lies between the two, ends included</source>
        <translation>Ob der Wert zwischen beiden liegt, einschließlich der Enden</translation>
    </message>
    <message>
        <source>The lesser of the two</source>
        <translation>Der kleinere von beiden</translation>
    </message>
    <message>
        <source>The greater of the two</source>
        <translation>Der größere von beiden</translation>
    </message>
    <message>
        <source>Itself, but at most the first and at least the second</source>
        <translation>Der Wert selbst, aber höchstens der erste und mindestens der zweite</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>Die Summe</translation>
    </message>
    <message>
        <source>The difference</source>
        <translation>Die Differenz</translation>
    </message>
    <message>
        <source>The product</source>
        <translation>Das Produkt</translation>
    </message>
    <message>
        <source>The quotient; of integers, an exact fraction</source>
        <translation>Der Quotient; bei ganzen Zahlen ein exakter Bruch</translation>
    </message>
    <message>
        <source>The quotient, rounded down</source>
        <translation>Der Quotient, abgerundet</translation>
    </message>
    <message>
        <source>The remainder of //, with the sign of the divisor</source>
        <translation>Der Rest von //, mit dem Vorzeichen des Divisors</translation>
    </message>
    <message>
        <source>The quotient, rounded toward zero</source>
        <translation>Der Quotient, zur Null hin gerundet</translation>
    </message>
    <message>
        <source>The remainder of quo:, with the sign of the receiver</source>
        <translation>Der Rest von quo:, mit dem Vorzeichen des Empfängers</translation>
    </message>
    <message>
        <source>It to this power</source>
        <translation>Die Zahl hoch diesen Exponenten</translation>
    </message>
    <message>
        <source>It without its sign</source>
        <translation>Der Betrag</translation>
    </message>
    <message>
        <source>It with the other sign</source>
        <translation>Die Zahl mit umgekehrtem Vorzeichen</translation>
    </message>
    <message>
        <source>-1, 0 or 1</source>
        <translation>-1, 0 oder 1</translation>
    </message>
    <message>
        <source>1 divided by it</source>
        <translation>Der Kehrwert</translation>
    </message>
    <message>
        <source>It times itself</source>
        <translation>Das Quadrat</translation>
    </message>
    <message>
        <source>The square root</source>
        <translation>Die Quadratwurzel</translation>
    </message>
    <message>
        <source>Whether they differ by less than 0.01% (from zero, by less than 0.0001)</source>
        <translation>Ob sie um weniger als 0.01 % abweichen (von null um weniger als 0.0001)</translation>
    </message>
    <message>
        <source>Whether they differ by at most this much</source>
        <translation>Ob sie um höchstens so viel abweichen</translation>
    </message>
    <message>
        <source>The natural logarithm</source>
        <translation>Der natürliche Logarithmus</translation>
    </message>
    <message>
        <source>The logarithm to base 10</source>
        <translation>Der Logarithmus zur Basis 10</translation>
    </message>
    <message>
        <source>The logarithm to this base</source>
        <translation>Der Logarithmus zu dieser Basis</translation>
    </message>
    <message>
        <source>e to this power</source>
        <translation>e hoch diese Zahl</translation>
    </message>
    <message>
        <source>The sine of an angle in radians</source>
        <translation>Der Sinus eines Winkels im Bogenmaß</translation>
    </message>
    <message>
        <source>The cosine of an angle in radians</source>
        <translation>Der Kosinus eines Winkels im Bogenmaß</translation>
    </message>
    <message>
        <source>The tangent of an angle in radians</source>
        <translation>Der Tangens eines Winkels im Bogenmaß</translation>
    </message>
    <message>
        <source>The angle with this sine</source>
        <translation>Der Winkel mit diesem Sinus</translation>
    </message>
    <message>
        <source>The angle with this cosine</source>
        <translation>Der Winkel mit diesem Kosinus</translation>
    </message>
    <message>
        <source>The angle with this tangent</source>
        <translation>Der Winkel mit diesem Tangens</translation>
    </message>
    <message>
        <source>The angle in radians</source>
        <translation>Der Winkel im Bogenmaß</translation>
    </message>
    <message>
        <source>The angle in degrees</source>
        <translation>Der Winkel in Grad</translation>
    </message>
    <message>
        <source>The integer at or below it</source>
        <translation>Auf eine ganze Zahl abgerundet</translation>
    </message>
    <message>
        <source>The integer at or above it</source>
        <translation>Auf eine ganze Zahl aufgerundet</translation>
    </message>
    <message>
        <source>The nearest integer; halves go away from zero</source>
        <translation>Die nächste ganze Zahl; Hälften von null weg</translation>
    </message>
    <message>
        <source>The integer toward zero</source>
        <translation>Die ganze Zahl zur Null hin</translation>
    </message>
    <message>
        <source>The nearest multiple of this step</source>
        <translation>Das nächste Vielfache dieser Schrittweite</translation>
    </message>
    <message>
        <source>The multiple of this step toward zero</source>
        <translation>Das Vielfache dieser Schrittweite zur Null hin</translation>
    </message>
    <message>
        <source>The multiple of this step at or above it</source>
        <translation>Auf ein Vielfaches dieser Schrittweite aufgerundet</translation>
    </message>
    <message>
        <source>The multiple of this step at or below it</source>
        <translation>Auf ein Vielfaches dieser Schrittweite abgerundet</translation>
    </message>
    <message>
        <source>It rounded to so many decimals</source>
        <translation>Auf so viele Dezimalstellen gerundet</translation>
    </message>
    <message>
        <source>The nearest float</source>
        <translation>Die nächste Gleitkommazahl</translation>
    </message>
    <message>
        <source>Numbers, and arrays item by item</source>
        <translation>Zahlen, und Arrays elementweise</translation>
    </message>
    <message>
        <source>Whether it is zero</source>
        <translation>Ob sie null ist</translation>
    </message>
    <message>
        <source>Whether it is zero or more</source>
        <translation>Ob sie null oder größer ist</translation>
    </message>
    <message>
        <source>Whether it is more than zero</source>
        <translation>Ob sie größer als null ist</translation>
    </message>
    <message>
        <source>Whether it is less than zero</source>
        <translation>Ob sie kleiner als null ist</translation>
    </message>
    <message>
        <source>Whether 2 divides it</source>
        <translation>Ob sie gerade ist</translation>
    </message>
    <message>
        <source>Whether 2 does not divide it</source>
        <translation>Ob sie ungerade ist</translation>
    </message>
    <message>
        <source>Whether this divides it</source>
        <translation>Ob sie durch diese Zahl teilbar ist</translation>
    </message>
    <message>
        <source>Whether it is the float that is not a number</source>
        <translation>Ob es der Gleitkommawert ist, der keine Zahl ist</translation>
    </message>
    <message>
        <source>Whether it is neither NaN nor infinite</source>
        <translation>Ob sie weder NaN noch unendlich ist</translation>
    </message>
    <message>
        <source>Whether it is an infinity</source>
        <translation>Ob sie unendlich ist</translation>
    </message>
    <message>
        <source>What truncated leaves out</source>
        <translation>Was truncated weglässt</translation>
    </message>
    <message>
        <source>The angle of the point with this y and that x</source>
        <translation>Der Winkel des Punkts mit diesem y und jenem x</translation>
    </message>
    <message>
        <source>Itself</source>
        <translation>Der Wert selbst</translation>
    </message>
    <message>
        <source>The numbers from it up to this one</source>
        <translation>Die Zahlen von ihr aufwärts bis zu dieser</translation>
    </message>
    <message>
        <source>The numbers from it to this one, in these steps</source>
        <translation>Die Zahlen von ihr bis zu dieser, in diesen Schritten</translation>
    </message>
    <message>
        <source>Runs the block with each number from it up to this one</source>
        <translation>Führt den Block mit jeder Zahl von ihr aufwärts bis zu dieser aus</translation>
    </message>
    <message>
        <source>Runs the block with each number, in these steps</source>
        <translation>Führt den Block mit jeder Zahl aus, in diesen Schritten</translation>
    </message>
    <message>
        <source>Whether the two are equal; 1 equals 1.0</source>
        <translation>Ob beide gleich sind; 1 ist gleich 1.0</translation>
    </message>
    <message>
        <source>Whether the two differ</source>
        <translation>Ob beide verschieden sind</translation>
    </message>
    <message>
        <source>Whether the two are the very same object; to compare, use =</source>
        <translation>Ob beide dasselbe Objekt sind; zum Vergleichen = verwenden</translation>
    </message>
    <message>
        <source>Whether the two are not the very same object</source>
        <translation>Ob beide nicht dasselbe Objekt sind</translation>
    </message>
    <message>
        <source>Whether it is nil</source>
        <translation>Ob es nil ist</translation>
    </message>
    <message>
        <source>Whether it is anything but nil</source>
        <translation>Ob es etwas anderes als nil ist</translation>
    </message>
    <message>
        <source>Itself, or for nil the block&apos;s answer</source>
        <translation>Der Wert selbst oder, bei nil, das Ergebnis des Blocks</translation>
    </message>
    <message>
        <source>Gives it to the block, unless it is nil</source>
        <translation>Übergibt es dem Block, sofern es nicht nil ist</translation>
    </message>
    <message>
        <source>Runs the first block for nil, else the second</source>
        <translation>Führt bei nil den ersten Block aus, sonst den zweiten</translation>
    </message>
    <message>
        <source>Runs the second block for nil, else the first</source>
        <translation>Führt bei nil den zweiten Block aus, sonst den ersten</translation>
    </message>
    <message>
        <source>Whether it is a number</source>
        <translation>Ob es eine Zahl ist</translation>
    </message>
    <message>
        <source>Whether it is an integer; 2.0 is not</source>
        <translation>Ob es eine ganze Zahl ist; 2.0 ist keine</translation>
    </message>
    <message>
        <source>Whether it is a float</source>
        <translation>Ob es eine Gleitkommazahl ist</translation>
    </message>
    <message>
        <source>Whether it is an exact number: a fraction or an integer</source>
        <translation>Ob es eine exakte Zahl ist: ein Bruch oder eine ganze Zahl</translation>
    </message>
    <message>
        <source>Whether it is true or false</source>
        <translation>Ob es true oder false ist</translation>
    </message>
    <message>
        <source>Whether it is a character</source>
        <translation>Ob es ein Zeichen ist</translation>
    </message>
    <message>
        <source>Whether it is a string or a symbol</source>
        <translation>Ob es ein String oder ein Symbol ist</translation>
    </message>
    <message>
        <source>Whether it is a symbol</source>
        <translation>Ob es ein Symbol ist</translation>
    </message>
    <message>
        <source>Whether it is an array</source>
        <translation>Ob es ein Array ist</translation>
    </message>
    <message>
        <source>Whether it is a dictionary</source>
        <translation>Ob es ein Dictionary ist</translation>
    </message>
    <message>
        <source>Whether it is a collection of any kind</source>
        <translation>Ob es eine Sammlung beliebiger Art ist</translation>
    </message>
    <message>
        <source>It as text, the way code would spell it</source>
        <translation>Der Wert als Text, wie er im Code stünde</translation>
    </message>
    <message>
        <source>It as text, without quotes</source>
        <translation>Der Wert als Text, ohne Anführungszeichen</translation>
    </message>
    <message>
        <source>An association of this key and a value</source>
        <translation>Eine Assoziation aus diesem Schlüssel und einem Wert</translation>
    </message>
    <message>
        <source>Gives it to the block</source>
        <translation>Übergibt es dem Block</translation>
    </message>
    <message>
        <source>Ends with an error that has this text: self error: &apos;too hot&apos;</source>
        <translation>Endet mit einem Fehler mit diesem Text: self error: &apos;zu heiß&apos;</translation>
    </message>
    <message>
        <source>Associations</source>
        <translation>Assoziationen</translation>
    </message>
    <message>
        <source>What stood before the arrow</source>
        <translation>Was vor dem Pfeil stand</translation>
    </message>
    <message>
        <source>What stood after the arrow</source>
        <translation>Was hinter dem Pfeil stand</translation>
    </message>
    <message>
        <source>The item at this index; the first is at 1</source>
        <translation>Das Element an diesem Index; das erste liegt bei 1</translation>
    </message>
    <message>
        <source>The item at this index, or the block&apos;s answer</source>
        <translation>Das Element an diesem Index oder das Ergebnis des Blocks</translation>
    </message>
    <message>
        <source>The first item</source>
        <translation>Das erste Element</translation>
    </message>
    <message>
        <source>The second item</source>
        <translation>Das zweite Element</translation>
    </message>
    <message>
        <source>The third item</source>
        <translation>Das dritte Element</translation>
    </message>
    <message>
        <source>The last item</source>
        <translation>Das letzte Element</translation>
    </message>
    <message>
        <source>The first so many items</source>
        <translation>So viele Elemente vom Anfang</translation>
    </message>
    <message>
        <source>The last so many items</source>
        <translation>So viele Elemente vom Ende</translation>
    </message>
    <message>
        <source>A copy without the first item, or the first so many</source>
        <translation>Eine Kopie ohne das erste Element oder ohne so viele am Anfang</translation>
    </message>
    <message>
        <source>A copy without the last item, or the last so many</source>
        <translation>Eine Kopie ohne das letzte Element oder ohne so viele am Ende</translation>
    </message>
    <message>
        <source>The items from one index to another, both included</source>
        <translation>Die Elemente von einem Index bis zu einem anderen, beide eingeschlossen</translation>
    </message>
    <message>
        <source>The index of the first item that equals this; 0 if none does</source>
        <translation>Der Index des ersten Elements, das diesem gleicht; 0, wenn es keines gibt</translation>
    </message>
    <message>
        <source>Arrays, strings and other sequences</source>
        <translation>Arrays, Strings und andere Folgen</translation>
    </message>
    <message>
        <source>The two joined</source>
        <translation>Beide aneinandergehängt</translation>
    </message>
    <message>
        <source>Whether it begins with these items</source>
        <translation>Ob die Folge mit diesen Elementen beginnt</translation>
    </message>
    <message>
        <source>Whether it ends with these items</source>
        <translation>Ob die Folge mit diesen Elementen endet</translation>
    </message>
    <message>
        <source>The items from last to first</source>
        <translation>Die Elemente vom letzten zum ersten</translation>
    </message>
    <message>
        <source>Whether no item is less than the one before</source>
        <translation>Ob kein Element kleiner ist als das vorige</translation>
    </message>
    <message>
        <source>The block&apos;s answers for the pairs of items at the same index</source>
        <translation>Die Ergebnisse des Blocks für die Elementpaare am selben Index</translation>
    </message>
    <message>
        <source>The block&apos;s answers for each item and its index</source>
        <translation>Die Ergebnisse des Blocks für jedes Element und seinen Index</translation>
    </message>
    <message>
        <source>Runs the block with each item and its index</source>
        <translation>Führt den Block mit jedem Element und seinem Index aus</translation>
    </message>
    <message>
        <source>The sum of the items; 0 if there are none</source>
        <translation>Die Summe der Elemente; 0, wenn es keine gibt</translation>
    </message>
    <message>
        <source>The sum of the block&apos;s answers for all items</source>
        <translation>Die Summe der Ergebnisse des Blocks für alle Elemente</translation>
    </message>
    <message>
        <source>The mean of the items</source>
        <translation>Der Mittelwert der Elemente</translation>
    </message>
    <message>
        <source>The middle item in rising order, or the mean of the middle two</source>
        <translation>Das mittlere Element in aufsteigender Reihenfolge oder der Mittelwert der beiden mittleren</translation>
    </message>
    <message>
        <source>The standard deviation of the items as a population</source>
        <translation>Die Standardabweichung der Elemente als Grundgesamtheit</translation>
    </message>
    <message>
        <source>The least item</source>
        <translation>Das kleinste Element</translation>
    </message>
    <message>
        <source>The greatest item</source>
        <translation>Das größte Element</translation>
    </message>
    <message>
        <source>The greatest item less the least</source>
        <translation>Das größte Element minus das kleinste</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>Strings</translation>
    </message>
    <message>
        <source>The number that it begins with</source>
        <translation>Die Zahl, mit der er beginnt</translation>
    </message>
    <message>
        <source>The first integer in it; nil if there is none</source>
        <translation>Die erste ganze Zahl darin; nil, wenn es keine gibt</translation>
    </message>
    <message>
        <source>The symbol of this name</source>
        <translation>Das Symbol dieses Namens</translation>
    </message>
    <message>
        <source>It in capital letters</source>
        <translation>Der Text in Großbuchstaben</translation>
    </message>
    <message>
        <source>It in small letters</source>
        <translation>Der Text in Kleinbuchstaben</translation>
    </message>
    <message>
        <source>It without white space at either end</source>
        <translation>Der Text ohne Leerraum an den Enden</translation>
    </message>
    <message>
        <source>Its lines, without their line breaks</source>
        <translation>Seine Zeilen, ohne die Zeilenumbrüche</translation>
    </message>
    <message>
        <source>Its words: the pieces between white space</source>
        <translation>Seine Wörter: die Stücke zwischen Leerraum</translation>
    </message>
    <message>
        <source>The pieces between any of these characters, without empty ones</source>
        <translation>Die Stücke zwischen beliebigen dieser Zeichen, ohne leere</translation>
    </message>
    <message>
        <source>The pieces between this text, with empty ones</source>
        <translation>Die Stücke zwischen diesem Text, auch leere</translation>
    </message>
    <message>
        <source>The items of a collection as text, with this between them</source>
        <translation>Die Elemente einer Sammlung als Text, mit diesem dazwischen</translation>
    </message>
    <message>
        <source>Whether this text occurs in it</source>
        <translation>Ob dieser Text darin vorkommt</translation>
    </message>
    <message>
        <source>A copy with one text replaced by another everywhere</source>
        <translation>Eine Kopie, in der ein Text überall durch einen anderen ersetzt ist</translation>
    </message>
    <message>
        <source>Whether a text fits this pattern, where * is any characters and # is one</source>
        <translation>Ob ein Text zu diesem Muster passt, wobei * für beliebige Zeichen steht und # für eines</translation>
    </message>
    <message>
        <source>Whether all of it matches this regular expression</source>
        <translation>Ob der ganze Text zu diesem regulären Ausdruck passt</translation>
    </message>
    <message>
        <source>It with {1}, {2} and so on replaced by the items of an array</source>
        <translation>Der Text, in dem {1}, {2} usw. durch die Elemente eines Arrays ersetzt sind</translation>
    </message>
    <message>
        <source>%1 is not a number in a base from 2 to 36</source>
        <translation>%1 ist keine Zahl zu einer Basis von 2 bis 36</translation>
    </message>
    <message>
        <source>the exponent is beyond the limit of %1</source>
        <translation>der Exponent überschreitet die Grenze von %1</translation>
    </message>
    <message>
        <source>the number is longer than the limit of %1 digits</source>
        <translation>die Zahl ist länger als die zulässigen %1 Ziffern</translation>
    </message>
    <message>
        <source>a message or a full stop</source>
        <translation>eine Nachricht oder ein Punkt</translation>
    </message>
    <message>
        <source>an expression</source>
        <translation>ein Ausdruck</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>&quot;;&quot; must follow a message; statements end with a full stop</source>
        <translation>&quot;;&quot; muss auf eine Nachricht folgen; Anweisungen enden mit einem Punkt</translation>
    </message>
    <message>
        <source>a message</source>
        <translation>eine Nachricht</translation>
    </message>
    <message>
        <source>a minus sign belongs directly before digits; for -x write &quot;x negated&quot;</source>
        <translation>ein Minuszeichen gehört direkt vor Ziffern; statt -x bitte &quot;x negated&quot; schreiben</translation>
    </message>
    <message>
        <source>an expression (write 0.5, not .5)</source>
        <translation>ein Ausdruck (0.5 schreiben, nicht .5)</translation>
    </message>
    <message>
        <source>for !x write &quot;x not&quot;</source>
        <translation>statt !x bitte &quot;x not&quot; schreiben</translation>
    </message>
    <message>
        <source>operators have no precedence and go from left to right, so this is read as %1; add parentheses to say what you mean</source>
        <translation>Operatoren haben keinen Vorrang und gelten von links nach rechts, daher wird dies als %1 gelesen; Klammern machen die Absicht eindeutig</translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>this comment lacks its closing &quot;</source>
        <translation>diesem Kommentar fehlt das schließende &quot;</translation>
    </message>
    <message>
        <source>this text lacks its closing &apos;</source>
        <translation>diesem Text fehlt das schließende &apos;</translation>
    </message>
    <message>
        <source>the code is longer than the limit of %1 words and signs</source>
        <translation>der Code ist länger als die zulässigen %1 Wörter und Zeichen</translation>
    </message>
    <message>
        <source>the nesting is deeper than the limit of %1</source>
        <translation>die Verschachtelung ist tiefer als die zulässigen %1 Ebenen</translation>
    </message>
    <message>
        <source>this &quot;%1&quot; lacks its &quot;%2&quot;</source>
        <translation>zu diesem &quot;%1&quot; fehlt das &quot;%2&quot;</translation>
    </message>
    <message>
        <source>expected %1, but the code ends</source>
        <translation>erwartet wird %1, aber der Code endet</translation>
    </message>
    <message>
        <source>expected %1, but found &quot;%2&quot;</source>
        <translation>erwartet wird %1, gefunden wurde aber &quot;%2&quot;</translation>
    </message>
    <message>
        <source>separate the items of #( ) with spaces, not commas</source>
        <translation>die Elemente von #( ) mit Leerzeichen trennen, nicht mit Kommas</translation>
    </message>
    <message>
        <source>a literal</source>
        <translation>ein Literal</translation>
    </message>
    <message>
        <source>a byte is a whole number from 0 to 255</source>
        <translation>ein Byte ist eine ganze Zahl von 0 bis 255</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Runs the case this many times. The highest verdict counts.</source>
        <translation>Führt den Testfall so oft aus. Das schwerste Urteil zählt.</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Neuversuche</translation>
    </message>
    <message>
        <source>Further attempts after FAILED or ERROR. The last one counts.</source>
        <translation>Weitere Versuche nach FAILED oder ERROR. Der letzte zählt.</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Timeout</translation>
    </message>
    <message>
        <source>The case ends in ERROR if its setup and diagram take longer.</source>
        <translation>Der Testfall endet mit ERROR, wenn Vorbereitung und Diagramm länger dauern.</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>On the simulated clock, delays and timeouts take no real time. Real if left out.</source>
        <translation>Mit der simulierten Uhr kosten Wartezeiten und Timeouts keine echte Zeit. Ohne Angabe gilt die echte.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Words by which cases can be chosen for a run.</source>
        <translation>Wörter, nach denen sich Testfälle für einen Lauf auswählen lassen.</translation>
    </message>
    <message>
        <source>Leaves it out of every run.</source>
        <translation>Nimmt dies von jedem Lauf aus.</translation>
    </message>
    <message>
        <source>The diagram that the case runs.</source>
        <translation>Das Diagramm, das der Testfall ausführt.</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Runs first, and its outputs become variables. If it fails, only the teardown follows.</source>
        <translation>Läuft zuerst; ihre Ausgänge werden zu Variablen. Schlägt sie fehl, folgt nur noch die Nachbereitung.</translation>
    </message>
    <message>
        <source>Teardown</source>
        <translation>Nachbereitung</translation>
    </message>
    <message>
        <source>Runs last, whatever happened: the place to switch the power off.</source>
        <translation>Läuft zuletzt, was auch geschah: der Ort, um die Versorgung abzuschalten.</translation>
    </message>
    <message>
        <source>Teardown timeout</source>
        <translation>Timeout der Nachbereitung</translation>
    </message>
    <message>
        <source>The teardown is ended after this long.</source>
        <translation>Die Nachbereitung wird nach dieser Zeit beendet.</translation>
    </message>
    <message>
        <source>Variables that hide those of outer groups and of the suite.</source>
        <translation>Variablen, die die der äußeren Gruppen und der Suite verdecken.</translation>
    </message>
    <message>
        <source>Runs once for each row of variables, or for each file that matches a pattern.</source>
        <translation>Läuft einmal je Zeile von Variablen oder je Datei, die zu einem Muster passt.</translation>
    </message>
    <message>
        <source>Learn from it</source>
        <translation>Daraus lernen</translation>
    </message>
    <message>
        <source>Switch this off for a run that is known to be bad: a recording then skips it.</source>
        <translation>Für einen bekannt schlechten Lauf ausschalten: Das Anlernen überspringt ihn dann.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>After FAILED or ERROR here, the rest of the group is not run.</source>
        <translation>Nach FAILED oder ERROR hier wird der Rest der Gruppe nicht ausgeführt.</translation>
    </message>
    <message>
        <source>What it is for, in your own words.</source>
        <translation>Der Zweck, in eigenen Worten.</translation>
    </message>
    <message>
        <source>Fires on</source>
        <translation>Startet bei</translation>
    </message>
    <message>
        <source>all: when every wired input has a value. any: on each value, with the last of the others.</source>
        <translation>all: wenn jeder verbundene Eingang einen Wert hat. any: bei jedem Wert, mit den letzten der anderen.</translation>
    </message>
    <message>
        <source>Held inputs</source>
        <translation>Eingänge halten</translation>
    </message>
    <message>
        <source>Inputs that keep their latest value instead of using it up.</source>
        <translation>Eingänge, die ihren letzten Wert behalten, statt ihn zu verbrauchen.</translation>
    </message>
    <message>
        <source>Buffered</source>
        <translation>Gepuffert</translation>
    </message>
    <message>
        <source>Outputs are passed on only when the firing has ended without ERROR.</source>
        <translation>Ausgaben werden erst weitergegeben, wenn die Ausführung ohne ERROR geendet hat.</translation>
    </message>
    <message>
        <source>The longest that one firing may take.</source>
        <translation>Wie lange eine Ausführung höchstens dauern darf.</translation>
    </message>
    <message>
        <source>On timeout</source>
        <translation>Bei Timeout</translation>
    </message>
    <message>
        <source>The verdict of a firing that timed out.</source>
        <translation>Das Urteil einer Ausführung, deren Zeit abgelaufen ist.</translation>
    </message>
    <message>
        <source>Further attempts after a firing ended in ERROR.</source>
        <translation>Weitere Versuche, nachdem eine Ausführung mit ERROR endete.</translation>
    </message>
    <message>
        <source>The step does nothing but report that it is done.</source>
        <translation>Der Schritt meldet nur, dass er fertig ist.</translation>
    </message>
    <message>
        <source>In the background</source>
        <translation>Im Hintergrund</translation>
    </message>
    <message>
        <source>The diagram does not wait for this step, and cancels it when the rest has ended.</source>
        <translation>Das Diagramm wartet nicht auf diesen Schritt und bricht ihn ab, wenn der Rest beendet ist.</translation>
    </message>
    <message>
        <source>inactive: sees nothing. recording: learns its limits. checking: judges each value.</source>
        <translation>inactive: sieht nichts. recording: lernt ihre Grenzen an. checking: prüft jeden Wert.</translation>
    </message>
    <message>
        <source>The probes of a group can be switched and reset together.</source>
        <translation>Die Sonden einer Gruppe lassen sich gemeinsam umschalten und zurücksetzen.</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>It is fine if no value comes.</source>
        <translation>Es ist in Ordnung, wenn kein Wert kommt.</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>Bei Fehlschlag</translation>
    </message>
    <message>
        <source>Whether the case goes on after the first violation or error.</source>
        <translation>Ob der Testfall nach der ersten Verletzung oder dem ersten Fehler weiterläuft.</translation>
    </message>
    <message>
        <source>A safety limit: it always checks, and a violation or error ends the whole run.</source>
        <translation>Eine Sicherheitsgrenze: Sie prüft immer, und eine Verletzung oder ein Fehler beendet den ganzen Lauf.</translation>
    </message>
    <message>
        <source>Forgets after</source>
        <translation>Vergisst nach</translation>
    </message>
    <message>
        <source>When its memory is cleared: with each run (if left out), with each case, or only on request.</source>
        <translation>Wann ihr Speicher geleert wird: mit jedem Lauf (ohne Angabe), mit jedem Testfall oder nur auf Anforderung.</translation>
    </message>
    <message>
        <source>Learned from</source>
        <translation>Gelernt aus</translation>
    </message>
    <message>
        <source>How many values and cases the recording saw. It goes when a parameter is edited.</source>
        <translation>Wie viele Werte und Testfälle das Anlernen gesehen hat. Entfällt, sobald ein Parameter geändert wird.</translation>
    </message>
    <message>
        <source>The recording.</source>
        <translation>Die Aufzeichnung.</translation>
    </message>
    <message>
        <source>Its name in the recording, if that is not its name here.</source>
        <translation>Sein Name in der Aufzeichnung, falls er dort anders heißt als hier.</translation>
    </message>
    <message>
        <source>Is added to every time stamp.</source>
        <translation>Wird zu jedem Zeitstempel addiert.</translation>
    </message>
    <message>
        <source>The verdict of the steps that name the signal if it cannot be read.</source>
        <translation>Das Urteil der Schritte, die das Signal nennen, wenn es nicht lesbar ist.</translation>
    </message>
    <message>
        <source>Maximum age</source>
        <translation>Höchstalter</translation>
    </message>
    <message>
        <source>Where the signal has no sample for longer than this, no step can pass.</source>
        <translation>Wo das Signal länger als diese Zeit keinen Abtastwert hat, kann kein Schritt bestehen.</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>A disabled step is not evaluated.</source>
        <translation>Ein deaktivierter Schritt wird nicht ausgewertet.</translation>
    </message>
    <message>
        <source>true after each firing that did not end in ERROR.</source>
        <translation>true nach jeder Ausführung, die nicht mit ERROR endete.</translation>
    </message>
    <message>
        <source>The message of a firing that ended in ERROR. Wiring it handles the error.</source>
        <translation>Die Meldung einer Ausführung, die mit ERROR endete. Ist der Pin verbunden, gilt der Fehler als behandelt.</translation>
    </message>
    <message>
        <source>The seconds that each firing took.</source>
        <translation>Die Dauer jeder Ausführung in Sekunden.</translation>
    </message>
    <message>
        <source>An input of the diagram.</source>
        <translation>Ein Eingang des Diagramms.</translation>
    </message>
    <message>
        <source>An output of the diagram.</source>
        <translation>Ein Ausgang des Diagramms.</translation>
    </message>
    <message>
        <source>this is not a Pinwatch suite: it lacks the line &quot;pinwatch: 1&quot;</source>
        <translation>dies ist keine Pinwatch-Suite: Die Zeile &quot;pinwatch: 1&quot; fehlt</translation>
    </message>
    <message>
        <source>the suite has format %1, but this Pinwatch reads formats up to %2; use a newer one</source>
        <translation>die Suite hat Format %1, dieses Pinwatch liest aber nur Formate bis %2; bitte ein neueres verwenden</translation>
    </message>
    <message>
        <source>&quot;pinwatch&quot; must be the number of the format, such as 1, not %1</source>
        <translation>&quot;pinwatch&quot; muss die Nummer des Formats sein, etwa 1, nicht %1</translation>
    </message>
    <message>
        <source>the file is empty; a suite starts with &quot;pinwatch: 1&quot;</source>
        <translation>die Datei ist leer; eine Suite beginnt mit &quot;pinwatch: 1&quot;</translation>
    </message>
    <message>
        <source>the suite is larger than the limit of 32 MiB</source>
        <translation>die Suite ist größer als die zulässigen 32 MiB</translation>
    </message>
    <message>
        <source>cannot read the suite: %1</source>
        <translation>die Suite kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>the suite was not saved, because it could not be opened again: %1</source>
        <translation>die Suite wurde nicht gespeichert, weil sie sich nicht wieder öffnen ließe: %1</translation>
    </message>
    <message>
        <source>an item of the plan starts with &quot;case: NAME&quot; or &quot;group: NAME&quot;</source>
        <translation>ein Eintrag des Plans beginnt mit &quot;case: NAME&quot; oder &quot;group: NAME&quot;</translation>
    </message>
    <message>
        <source>a case of a switch needs a &quot;value&quot;</source>
        <translation>ein Fall einer Fallunterscheidung braucht &quot;value&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a position: [x, y]</source>
        <translation>&quot;%1&quot; muss eine Position sein: [x, y]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a mapping of keys to values</source>
        <translation>&quot;%1&quot; muss eine Zuordnung von Schlüsseln zu Werten sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text; no list, mapping or variable can stand here</source>
        <translation>&quot;%1&quot; muss Text sein; hier kann keine Liste, Zuordnung oder Variable stehen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list</source>
        <translation>&quot;%1&quot; muss eine Liste sein</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;</source>
        <translation>unbekannter Schlüssel &quot;%1&quot;</translation>
    </message>
    <message>
        <source>YAML cuts &quot;%1&quot; short at the #; put the text in quotes, or a space after the # if a comment is meant</source>
        <translation>YAML schneidet &quot;%1&quot; am # ab; den Text in Anführungszeichen setzen oder, wenn ein Kommentar gemeint ist, ein Leerzeichen hinter das #</translation>
    </message>
    <message>
        <source>a git merge conflict is marked here; resolve it first</source>
        <translation>hier ist ein Git-Merge-Konflikt markiert; bitte zuerst auflösen</translation>
    </message>
    <message>
        <source>no signal can be called &quot;time&quot;, which stands for the time itself</source>
        <translation>kein Signal darf &quot;time&quot; heißen, denn das steht für die Zeit selbst</translation>
    </message>
    <message>
        <source>&quot;%1&quot; hides another signal of that name</source>
        <translation>&quot;%1&quot; verdeckt ein anderes Signal dieses Namens</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>&quot;%1&quot; fehlt</translation>
    </message>
    <message>
        <source>unknown kind of trace step &quot;%1&quot;</source>
        <translation>unbekannte Art von Analyseschritt &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no variable can stand for &quot;%1&quot;</source>
        <translation>für &quot;%1&quot; kann keine Variable stehen</translation>
    </message>
    <message>
        <source>there is no signal &quot;%1&quot;</source>
        <translation>es gibt kein Signal &quot;%1&quot;</translation>
    </message>
    <message>
        <source> (a branch is chosen from variables; to choose by a signal, use a trigger)</source>
        <translation> (ein Zweig wird anhand von Variablen gewählt; für die Wahl nach einem Signal einen Trigger verwenden)</translation>
    </message>
    <message>
        <source>an assertion is named after the verdict that it expects; put this into its &quot;description&quot;</source>
        <translation>eine Zusicherung heißt nach dem Urteil, das sie erwartet; dies gehört in ihre &quot;description&quot;</translation>
    </message>
    <message>
        <source>a step of the kind &quot;%1&quot; cannot have &quot;%2&quot;</source>
        <translation>ein Schritt der Art &quot;%1&quot; kann kein &quot;%2&quot; haben</translation>
    </message>
    <message>
        <source>an earlier case has this value, so this one is never taken</source>
        <translation>ein früherer Fall hat diesen Wert, daher wird dieser nie gewählt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name: use letters A to Z, digits and _, and no digit first</source>
        <translation>&quot;%1&quot; ist als Name nicht möglich: Erlaubt sind A bis Z, Ziffern und _, aber keine Ziffer am Anfang</translation>
    </message>
    <message>
        <source>there is no variable &quot;%1&quot;</source>
        <translation>es gibt keine Variable &quot;%1&quot;</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; write decimals with a point, not a comma</source>
        <translation>unbekannter Schlüssel &quot;%1&quot;; Dezimalzahlen mit Punkt schreiben, nicht mit Komma</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a name, and no variable can stand for one</source>
        <translation>&quot;%1&quot; ist ein Name, und dafür kann keine Variable stehen</translation>
    </message>
    <message>
        <source>there is no diagram &quot;%1&quot;</source>
        <translation>es gibt kein Diagramm &quot;%1&quot;</translation>
    </message>
    <message>
        <source>there is no device &quot;%1&quot;</source>
        <translation>es gibt kein Gerät &quot;%1&quot;</translation>
    </message>
    <message>
        <source>there is no probe or group of probes &quot;%1&quot;</source>
        <translation>es gibt keine Sonde oder Sondengruppe &quot;%1&quot;</translation>
    </message>
    <message>
        <source>there is no probe &quot;%1&quot;</source>
        <translation>es gibt keine Sonde &quot;%1&quot;</translation>
    </message>
    <message>
        <source>unknown probe type &quot;%1&quot;</source>
        <translation>unbekannter Sondentyp &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a guard always checks, whatever its mode</source>
        <translation>ein Wächter prüft immer, unabhängig von seinem Modus</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing; it is one of %2</source>
        <translation>&quot;%1&quot; fehlt; möglich sind %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not set</source>
        <translation>&quot;%1&quot; ist nicht gesetzt</translation>
    </message>
    <message>
        <source>no limits yet (%1); record a good run, or type them in</source>
        <translation>noch keine Grenzen (%1); einen Gutlauf anlernen oder sie eingeben</translation>
    </message>
    <message>
        <source>an input cannot be called &quot;name&quot;: that is the key for the diagram</source>
        <translation>ein Eingang darf nicht &quot;name&quot; heißen: Das ist der Schlüssel für das Diagramm</translation>
    </message>
    <message>
        <source>two inputs have the same name</source>
        <translation>zwei Eingänge haben denselben Namen</translation>
    </message>
    <message>
        <source>a step cannot be called &quot;input&quot;: that stands for the diagram&apos;s inputs</source>
        <translation>ein Schritt darf nicht &quot;input&quot; heißen: Das steht für die Eingänge des Diagramms</translation>
    </message>
    <message>
        <source>unknown block &quot;%1&quot;</source>
        <translation>unbekannter Baustein &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is held, but is no wired input</source>
        <translation>&quot;%1&quot; wird gehalten, ist aber kein verbundener Eingang</translation>
    </message>
    <message>
        <source>the block has no input &quot;%1&quot;</source>
        <translation>der Baustein hat keinen Eingang &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is both wired and set to a value</source>
        <translation>&quot;%1&quot; ist verbunden und zugleich auf einen Wert gesetzt</translation>
    </message>
    <message>
        <source>the input &quot;%1&quot; needs a wire or a value</source>
        <translation>der Eingang &quot;%1&quot; braucht eine Verbindung oder einen Wert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no pin; write it as step.pin or step/done</source>
        <translation>&quot;%1&quot; ist kein Pin; die Schreibweise ist schritt.pin oder schritt/done</translation>
    </message>
    <message>
        <source>the diagram has no input &quot;%1&quot;</source>
        <translation>das Diagramm hat keinen Eingang &quot;%1&quot;</translation>
    </message>
    <message>
        <source>there is no step &quot;%1&quot;</source>
        <translation>es gibt keinen Schritt &quot;%1&quot;</translation>
    </message>
    <message>
        <source>there is no output pin &quot;%1&quot;</source>
        <translation>es gibt keinen Ausgangspin &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can never fire: it waits for a loop that nothing starts</source>
        <translation>&quot;%1&quot; kann nie ausgeführt werden: Der Schritt wartet auf eine Schleife, die nichts startet</translation>
    </message>
    <message>
        <source>the diagram &quot;%1&quot; contains itself: %2</source>
        <translation>das Diagramm &quot;%1&quot; enthält sich selbst: %2</translation>
    </message>
    <message>
        <source>diagrams are nested deeper than the limit of %1</source>
        <translation>Diagramme sind tiefer verschachtelt als die zulässigen %1 Ebenen</translation>
    </message>
    <message>
        <source>the diagram &quot;%1&quot; already has a probe &quot;%2&quot;; probe names are unique in a suite</source>
        <translation>das Diagramm &quot;%1&quot; hat bereits eine Sonde &quot;%2&quot;; Sondennamen sind in einer Suite eindeutig</translation>
    </message>
    <message>
        <source>&quot;each&quot; must be a list of rows such as {volts: 5}, or {files: PATTERN, as: NAME}</source>
        <translation>&quot;each&quot; muss eine Liste von Zeilen wie {volts: 5} sein oder {files: MUSTER, as: NAME}</translation>
    </message>
    <message>
        <source>the diagram &quot;%1&quot; has the input &quot;%2&quot;; run by a case, it takes that from a variable of that name, and there is none</source>
        <translation>das Diagramm &quot;%1&quot; hat den Eingang &quot;%2&quot;; in einem Testfall bezieht es ihn aus einer gleichnamigen Variablen, und die gibt es nicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; remembers values from one row of &quot;%2&quot; to the next; say &quot;reset: case&quot; to start afresh, or &quot;reset: run&quot; if that is meant</source>
        <translation>&quot;%1&quot; behält Werte von einer Zeile von &quot;%2&quot; zur nächsten; mit &quot;reset: case&quot; neu beginnen oder &quot;reset: run&quot; angeben, wenn das gewollt ist</translation>
    </message>
    <message>
        <source>a case or group needs a name</source>
        <translation>ein Testfall oder eine Gruppe braucht einen Namen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the plan twice, and reports cannot tell the two apart</source>
        <translation>&quot;%1&quot; steht zweimal im Plan, und Berichte können beide nicht unterscheiden</translation>
    </message>
    <message>
        <source>there is no variable &quot;%1&quot; before this one</source>
        <translation>vor dieser Variablen gibt es keine Variable &quot;%1&quot;</translation>
    </message>
    <message>
        <source>unknown device type &quot;%1&quot;</source>
        <translation>unbekannter Gerätetyp &quot;%1&quot;</translation>
    </message>
    <message>
        <source>; indent with spaces, not tabs</source>
        <translation>; mit Leerzeichen einrücken, nicht mit Tabulatoren</translation>
    </message>
    <message>
        <source>; if this is code or a pattern, put it in quotes</source>
        <translation>; Code oder ein Muster gehört in Anführungszeichen</translation>
    </message>
    <message>
        <source>; put text with backslashes in single quotes</source>
        <translation>; Text mit Backslashes gehört in einfache Anführungszeichen</translation>
    </message>
    <message>
        <source>YAML reads a leading ! as a tag; put the text in quotes</source>
        <translation>YAML liest ein führendes ! als Tag; den Text in Anführungszeichen setzen</translation>
    </message>
    <message>
        <source>there is no anchor &quot;%1&quot;; if this is a pattern, put it in quotes</source>
        <translation>es gibt keinen Anker &quot;%1&quot;; ein Muster gehört in Anführungszeichen</translation>
    </message>
    <message>
        <source>the suite is larger than the limit of 32 MiB or 4 million keys and values, with its aliases expanded; keep long data in a recording</source>
        <translation>die Suite ist mit aufgelösten Aliasen größer als die zulässigen 32 MiB oder 4 Millionen Schlüssel und Werte; lange Daten gehören in eine Aufzeichnung</translation>
    </message>
    <message>
        <source>a key must be a name; if this is code, put it in quotes</source>
        <translation>ein Schlüssel muss ein Name sein; Code gehört in Anführungszeichen</translation>
    </message>
    <message>
        <source>a second YAML document starts here, but a suite is only one</source>
        <translation>hier beginnt ein zweites YAML-Dokument, eine Suite ist aber nur eines</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is repeated; it is also in line %2</source>
        <translation>der Schlüssel &quot;%1&quot; ist doppelt; er steht auch in Zeile %2</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1</source>
        <translation>tiefer verschachtelt als die zulässigen %1 Ebenen</translation>
    </message>
    <message>
        <source>%1; a suite must be text saved as UTF-8</source>
        <translation>%1; eine Suite muss als UTF-8-Text gespeichert sein</translation>
    </message>
    <message>
        <source> (%1 from line %2)</source>
        <translation> (%1 ab Zeile %2)</translation>
    </message>
    <message>
        <source>%1 needs another name, as the block has a setting of that name</source>
        <translation>%1 braucht einen anderen Namen, da der Baustein eine gleichnamige Einstellung hat</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Each {name} in it becomes an input for a value.</source>
        <translation>Jedes {name} darin wird zu einem Eingang für einen Wert.</translation>
    </message>
    <message>
        <source>%1 can be opened. Nothing was sent.</source>
        <translation>%1 lässt sich öffnen. Es wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>Skip the first line</source>
        <translation>Erste Zeile auslassen</translation>
    </message>
    <message>
        <source>For a device that sends all the time: the port may open in mid-line.</source>
        <translation>Für ein Gerät, das ständig sendet: Der Port kann mitten in einer Zeile geöffnet werden.</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lesen als</translation>
    </message>
    <message>
        <source>What the line must be.</source>
        <translation>Was die Zeile sein muss.</translation>
    </message>
    <message>
        <source>The line, without its end.</source>
        <translation>Die Zeile, ohne Zeilenende.</translation>
    </message>
    <message>
        <source>The line to send, without its end.</source>
        <translation>Die zu sendende Zeile, ohne Zeilenende.</translation>
    </message>
    <message>
        <source>Serial write</source>
        <translation>Seriell schreiben</translation>
    </message>
    <message>
        <source>Sends one line over a serial port.</source>
        <translation>Sendet eine Zeile über eine serielle Schnittstelle.</translation>
    </message>
    <message>
        <source>Serial read</source>
        <translation>Seriell lesen</translation>
    </message>
    <message>
        <source>Takes the oldest line that has not been read, or waits for the next.</source>
        <translation>Nimmt die älteste ungelesene Zeile oder wartet auf die nächste.</translation>
    </message>
    <message>
        <source>Serial query</source>
        <translation>Seriell abfragen</translation>
    </message>
    <message>
        <source>Drops what has not been read, sends a line, and reads one.</source>
        <translation>Verwirft Ungelesenes, sendet eine Zeile und liest eine.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>The device&apos;s name or IP address.</source>
        <translation>Name oder IP-Adresse des Geräts.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>The TCP port.</source>
        <translation>Der TCP-Port.</translation>
    </message>
    <message>
        <source>The serial port, such as /dev/ttyUSB0. Names in /dev/serial/by-id survive replugging.</source>
        <translation>Die serielle Schnittstelle, etwa /dev/ttyUSB0. Namen in /dev/serial/by-id bleiben beim Umstecken gleich.</translation>
    </message>
    <message>
        <source>Baud rate</source>
        <translation>Baudrate</translation>
    </message>
    <message>
        <source>Bits per second.</source>
        <translation>Bits pro Sekunde.</translation>
    </message>
    <message>
        <source>Data bits</source>
        <translation>Datenbits</translation>
    </message>
    <message>
        <source>Bits per character.</source>
        <translation>Bits pro Zeichen.</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>Parität</translation>
    </message>
    <message>
        <source>The parity bit of each character.</source>
        <translation>Das Paritätsbit jedes Zeichens.</translation>
    </message>
    <message>
        <source>Stop bits</source>
        <translation>Stoppbits</translation>
    </message>
    <message>
        <source>Stop bits after each character.</source>
        <translation>Stoppbits nach jedem Zeichen.</translation>
    </message>
    <message>
        <source>Flow control</source>
        <translation>Flusssteuerung</translation>
    </message>
    <message>
        <source>How either side asks for a pause. Binary data does not survive xon-xoff.</source>
        <translation>Wie jede Seite um eine Pause bittet. Binärdaten überstehen xon-xoff nicht.</translation>
    </message>
    <message>
        <source>How long to wait for the connection, and for each answer.</source>
        <translation>Wie lange auf die Verbindung und auf jede Antwort gewartet wird.</translation>
    </message>
    <message>
        <source>Line end</source>
        <translation>Zeilenende</translation>
    </message>
    <message>
        <source>What ends a line that is sent. With lf or crlf, lines that arrive may end in either.</source>
        <translation>Womit eine gesendete Zeile endet. Bei lf oder crlf dürfen empfangene Zeilen auf beides enden.</translation>
    </message>
    <message>
        <source>&quot;host&quot; must be a name or an IP address alone, not &quot;%1&quot;</source>
        <translation>&quot;host&quot; darf nur ein Name oder eine IP-Adresse sein, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Unit %1 answers at %2.</source>
        <translation>Unit %1 antwortet unter %2.</translation>
    </message>
    <message>
        <source>Unit ID</source>
        <translation>Unit-ID</translation>
    </message>
    <message>
        <source>The server&apos;s address on its bus, also called slave ID.</source>
        <translation>Die Adresse des Servers an seinem Bus, auch Slave-ID genannt.</translation>
    </message>
    <message>
        <source>Word order</source>
        <translation>Wortreihenfolge</translation>
    </message>
    <message>
        <source>Which part of a number of several registers has the lowest address.</source>
        <translation>Welcher Teil einer Zahl aus mehreren Registern die niedrigste Adresse hat.</translation>
    </message>
    <message>
        <source>If not set, the device&apos;s.</source>
        <translation>Ohne Angabe die des Geräts.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Registers hold numbers; coils and discrete inputs hold true or false.</source>
        <translation>Register enthalten Zahlen; Coils und Discrete Inputs enthalten true oder false.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Counted from 0, as it is sent: a manual&apos;s register 40001 has address 0.</source>
        <translation>Ab 0 gezählt, wie sie gesendet wird: Register 40001 eines Handbuchs hat die Adresse 0.</translation>
    </message>
    <message>
        <source>The kind of number in the registers. Each register holds 16 bits.</source>
        <translation>Die Art der Zahl in den Registern. Jedes Register fasst 16 Bits.</translation>
    </message>
    <message>
        <source>&quot;type&quot; is for registers, not for %1</source>
        <translation>&quot;type&quot; gilt für Register, nicht für %1</translation>
    </message>
    <message>
        <source>Single writes</source>
        <translation>Einzeln schreiben</translation>
    </message>
    <message>
        <source>Write one coil or register with function 5 or 6. If off, 15 and 16 are always used.</source>
        <translation>Ein einzelnes Coil oder Register mit Funktion 5 oder 6 schreiben. Sonst werden immer 15 und 16 verwendet.</translation>
    </message>
    <message>
        <source>Modbus TCP</source>
        <translation>Modbus TCP</translation>
    </message>
    <message>
        <source>A Modbus server or gateway on the network.</source>
        <translation>Ein Modbus-Server oder -Gateway im Netzwerk.</translation>
    </message>
    <message>
        <source>Modbus RTU</source>
        <translation>Modbus RTU</translation>
    </message>
    <message>
        <source>A Modbus bus on a serial port. Steps may name other units on it.</source>
        <translation>Ein Modbus an einer seriellen Schnittstelle. Schritte können andere Units daran ansprechen.</translation>
    </message>
    <message>
        <source>How many values to read, as a list. If not set, one value by itself.</source>
        <translation>Wie viele Werte als Liste gelesen werden. Ohne Angabe ein einzelner Wert.</translation>
    </message>
    <message>
        <source>Modbus read</source>
        <translation>Modbus lesen</translation>
    </message>
    <message>
        <source>Reads registers, coils or discrete inputs in one request.</source>
        <translation>Liest Register, Coils oder Discrete Inputs in einer Anfrage.</translation>
    </message>
    <message>
        <source>The value, or the list of them.</source>
        <translation>Der Wert oder die Liste der Werte.</translation>
    </message>
    <message>
        <source>A value, or a list for the addresses that follow.</source>
        <translation>Ein Wert oder eine Liste für die folgenden Adressen.</translation>
    </message>
    <message>
        <source>Modbus write</source>
        <translation>Modbus schreiben</translation>
    </message>
    <message>
        <source>Writes holding registers or coils in one request. A value that does not fit is an error, and nothing is written.</source>
        <translation>Schreibt Holding-Register oder Coils in einer Anfrage. Ein Wert, der nicht passt, ist ein Fehler, und nichts wird geschrieben.</translation>
    </message>
    <message>
        <source>One of the suite&apos;s devices.</source>
        <translation>Eines der Geräte der Suite.</translation>
    </message>
    <message>
        <source>Answer timeout</source>
        <translation>Antwort-Timeout</translation>
    </message>
    <message>
        <source>How long this step waits for the device, if not as long as the device&apos;s timeout.</source>
        <translation>Wie lange dieser Schritt auf das Gerät wartet, falls abweichend von dessen Timeout.</translation>
    </message>
    <message>
        <source>Check errors</source>
        <translation>Fehler abfragen</translation>
    </message>
    <message>
        <source>Read the error queue after each command, so that a rejected one is an error of its step.</source>
        <translation>Nach jedem Befehl die Fehlerwarteschlange lesen, damit ein abgelehnter Befehl ein Fehler seines Schritts ist.</translation>
    </message>
    <message>
        <source>Sync query</source>
        <translation>Sync-Abfrage</translation>
    </message>
    <message>
        <source>A query whose answer never changes and is like no other. It is asked to tell late answers from new ones. If it is empty, a late answer may be taken for a new one.</source>
        <translation>Eine Abfrage, deren Antwort sich nie ändert und keiner anderen gleicht. Sie dient dazu, verspätete Antworten von neuen zu unterscheiden. Ist sie leer, kann eine verspätete Antwort für eine neue gehalten werden.</translation>
    </message>
    <message>
        <source>SCPI over TCP</source>
        <translation>SCPI über TCP</translation>
    </message>
    <message>
        <source>An instrument that takes SCPI commands on a raw socket.</source>
        <translation>Ein Gerät, das SCPI-Befehle über einen Raw-Socket annimmt.</translation>
    </message>
    <message>
        <source>SCPI over a serial port</source>
        <translation>SCPI (seriell)</translation>
    </message>
    <message>
        <source>An instrument that takes SCPI commands on a serial port.</source>
        <translation>Ein Gerät, das SCPI-Befehle über eine serielle Schnittstelle annimmt.</translation>
    </message>
    <message>
        <source>Simulated SCPI supply and meter</source>
        <translation>SCPI-Simulator</translation>
    </message>
    <message>
        <source>A simulated power supply and meter, for trying things without hardware. It starts and ends with the run.</source>
        <translation>Ein simuliertes Netzteil mit Messgerät, zum Ausprobieren ohne Hardware. Es startet und endet mit dem Lauf.</translation>
    </message>
    <message>
        <source>What the answer must be. Numbers are separated by commas or semicolons.</source>
        <translation>Was die Antwort sein muss. Zahlen sind durch Kommas oder Semikolons getrennt.</translation>
    </message>
    <message>
        <source>SCPI query</source>
        <translation>SCPI abfragen</translation>
    </message>
    <message>
        <source>Asks an instrument and reads its answer. 9.9E37, an overload, becomes infinity, and 9.91E37 becomes NaN.</source>
        <translation>Fragt ein Gerät ab und liest seine Antwort. 9.9E37 (Überlast) wird zu Unendlich, 9.91E37 zu NaN.</translation>
    </message>
    <message>
        <source>The query, such as MEAS:VOLT?</source>
        <translation>Die Abfrage, etwa MEAS:VOLT?</translation>
    </message>
    <message>
        <source>Element type</source>
        <translation>Elementtyp</translation>
    </message>
    <message>
        <source>The kind and size of each number in the block.</source>
        <translation>Art und Größe jeder Zahl im Datenblock.</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>Bytereihenfolge</translation>
    </message>
    <message>
        <source>SCPI calls big-endian NORMal and little-endian SWAPped.</source>
        <translation>SCPI nennt Big-Endian NORMal und Little-Endian SWAPped.</translation>
    </message>
    <message>
        <source>SCPI binary query</source>
        <translation>SCPI binär abfragen</translation>
    </message>
    <message>
        <source>Asks an instrument for a definite-length binary block, such as a waveform, and reads the numbers in it.</source>
        <translation>Fragt von einem Gerät einen Binärblock bestimmter Länge ab, etwa eine Kurvenform, und liest die Zahlen darin.</translation>
    </message>
    <message>
        <source>The numbers, as one list.</source>
        <translation>Die Zahlen, als eine Liste.</translation>
    </message>
    <message>
        <source>The query, such as TRAC:DATA?</source>
        <translation>Die Abfrage, etwa TRAC:DATA?</translation>
    </message>
    <message>
        <source>SCPI write</source>
        <translation>SCPI schreiben</translation>
    </message>
    <message>
        <source>Sends an instrument a command that has no answer.</source>
        <translation>Sendet einem Gerät einen Befehl, der keine Antwort hat.</translation>
    </message>
    <message>
        <source>The command, such as VOLT {volts}.</source>
        <translation>Der Befehl, etwa VOLT {volts}.</translation>
    </message>
    <message>
        <source>SCPI error queue</source>
        <translation>SCPI-Fehler lesen</translation>
    </message>
    <message>
        <source>Reads and empties an instrument&apos;s error queue. It judges nothing. To see the errors of commands here, switch the device&apos;s check-errors off.</source>
        <translation>Liest und leert die Fehlerwarteschlange eines Geräts, ohne etwas zu bewerten. Um hier die Fehler von Befehlen zu sehen, check-errors am Gerät ausschalten.</translation>
    </message>
    <message>
        <source>The entries as a list of texts, oldest first.</source>
        <translation>Die Einträge als Liste von Texten, der älteste zuerst.</translation>
    </message>
    <message>
        <source>Measurement files of calibration tools, test benches and vehicle loggers.</source>
        <translation>Messdateien von Applikationswerkzeugen, Prüfständen und Fahrzeugloggern.</translation>
    </message>
    <message>
        <source>Skip unsupported channels</source>
        <translation>Unlesbare Kanäle auslassen</translation>
    </message>
    <message>
        <source>Leaves out MDF channels that cannot be read, such as arrays, with a warning for each.</source>
        <translation>Lässt nicht lesbare MDF-Kanäle, etwa Arrays, mit je einer Warnung aus.</translation>
    </message>
    <message>
        <source>Is SUCCESS if a condition is true, FAILED if not, and INCONCLUSIVE if none comes.</source>
        <translation>Ergibt SUCCESS, wenn eine Bedingung wahr ist, sonst FAILED, und INCONCLUSIVE, wenn keine kommt.</translation>
    </message>
    <message>
        <source>Reloading %1 discards the changes that you have made here. Undo brings them back.</source>
        <translation>Das Neuladen von %1 verwirft Ihre hier gemachten Änderungen. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; has no items, so nothing of it runs</source>
        <translation>die Gruppe „%1“ hat keine Einträge, daher läuft nichts von ihr</translation>
    </message>
    <message>
        <source>the case &quot;%1&quot; has no diagram and no analysis, so it checks nothing</source>
        <translation>der Testfall „%1“ hat weder Diagramm noch Analyse und prüft daher nichts</translation>
    </message>
    <message>
        <source>With a comma this is a text. The number is written %1</source>
        <translation>Mit Komma ist das ein Text. Als Zahl schreibt man %1</translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1, Anfang</translation>
    </message>
    <message>
        <source>%1, to</source>
        <translation>%1, Ende</translation>
    </message>
    <message>
        <source>for each of %1</source>
        <translation>für jedes aus %1</translation>
    </message>
    <message>
        <source>%1 is a setup or teardown, and also runs as a case of its own. Delete that case unless you want both.</source>
        <translation>%1 ist eine Vor- oder Nachbereitung und läuft außerdem als eigener Testfall. Diesen löschen, wenn nicht beides gewollt ist.</translation>
    </message>
    <message>
        <source>Nothing matches. Try another word, or fewer letters.</source>
        <translation>Kein Treffer. Ein anderes Wort oder weniger Buchstaben versuchen.</translation>
    </message>
    <message>
        <source>A simulated brake controller, judged over time. The second case injects a sticking valve, and an assertion expects the response check to catch it. Set valveDelay to 0.3 to see the first case fail.</source>
        <translation>Ein simulierter Bremsregler, über die Zeit bewertet. Im zweiten Testfall klemmt ein Ventil, und eine Zusicherung erwartet, dass das auffällt. Mit valveDelay = 0.3 schlägt der erste fehl.</translation>
    </message>
    <message>
        <source>A test of the command-line program sort, with input that it must accept and input that it must refuse. Set the variable program to tac to see both cases fail.</source>
        <translation>Ein Test des Programms sort, mit Eingaben, die es annehmen, und solchen, die es ablehnen muss. Mit der Variablen program = tac schlagen beide Testfälle fehl.</translation>
    </message>
    <message>
        <source>The end-of-line test of a simulated power supply. Make the variable serial empty to be asked for it, set settling_time to 0.02 to measure too early, or load_ohms to 2 to trip the guard.</source>
        <translation>Die Endprüfung eines simulierten Netzteils. Ist die Variable serial leer, wird nachgefragt; settling_time = 0.02 misst zu früh, und load_ohms = 2 löst den Wächter aus.</translation>
    </message>
    <message>
        <source>A simulated pump. Run it, then set the variable imbalance to 0.06 and run it again to see the probes catch the fault.</source>
        <translation>Eine simulierte Pumpe. Ausführen, dann die Variable imbalance auf 0.06 setzen und erneut ausführen: Die Sonden finden den Fehler.</translation>
    </message>
    <message>
        <source>Sweeps a simulated SCPI power supply, which starts by itself. Set the variable load to 5 to see the current limit spoil the sweep. For a real supply, change the device&apos;s type to scpi-tcp.</source>
        <translation>Ein Sweep an einem simulierten SCPI-Netzteil, das von selbst startet. Mit der Variablen load = 5 greift die Strombegrenzung. Für ein echtes Netzteil den Gerätetyp auf scpi-tcp ändern.</translation>
    </message>
    <message>
        <source>with its sub-diagrams, &quot;%1&quot; has more steps than the limit of %2</source>
        <translation>&quot;%1&quot; hat samt Unterdiagrammen mehr als die zulässigen %2 Schritte</translation>
    </message>
    <message>
        <source>; line %1 has a no-break space where an ordinary one belongs</source>
        <translation>; in Zeile %1 steht ein geschütztes Leerzeichen statt eines gewöhnlichen</translation>
    </message>
    <message>
        <source>; remove the lines with ```, which belong to Markdown</source>
        <translation>; entfernen Sie die Zeilen mit ```, sie gehören zu Markdown</translation>
    </message>
    <message>
        <source>Its step ends as %1 says</source>
        <translation>Der Schritt endet, wie %1 vorgibt</translation>
    </message>
    <message>
        <source> as %1</source>
        <translation> mit %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>Its step ends</source>
        <translation>Der Schritt endet</translation>
    </message>
    <message>
        <source>, with the message &quot;%1&quot;</source>
        <translation>, mit der Meldung &quot;%1&quot;</translation>
    </message>
    <message>
        <source>, with the text &quot;%1&quot;</source>
        <translation>, mit dem Text &quot;%1&quot;</translation>
    </message>
    <message>
        <source>, after at least %1 s</source>
        <translation>, nach mindestens %1 s</translation>
    </message>
    <message>
        <source>, after at most %1 s</source>
        <translation>, nach höchstens %1 s</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>At least once, %1</source>
        <translation>Mindestens einmal %1</translation>
    </message>
    <message>
        <source> for %1 s</source>
        <translation> für %1 s</translation>
    </message>
    <message>
        <source>Always %1</source>
        <translation>Immer %1</translation>
    </message>
    <message>
        <source>, except for up to %1 s at a time</source>
        <translation>, außer für jeweils bis zu %1 s</translation>
    </message>
    <message>
        <source>If %1</source>
        <translation>Wenn %1</translation>
    </message>
    <message>
        <source>Depending on %1</source>
        <translation>Je nach %1</translation>
    </message>
    <message>
        <source>Write %1 to %2</source>
        <translation>%1 in %2 schreiben</translation>
    </message>
    <message>
        <source>Plot %1</source>
        <translation>%1 darstellen</translation>
    </message>
    <message>
        <source>When %1, %2 within %3 s</source>
        <translation>Sobald %1, dann %2 innerhalb von %3 s</translation>
    </message>
    <message>
        <source>While %1</source>
        <translation>Solange %1</translation>
    </message>
    <message>
        <source>From %1 until %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>From %1 s around each time that %2</source>
        <translation>Von %1 s um jeden Zeitpunkt, zu dem %2 eintritt</translation>
    </message>
    <message>
        <source>, for at least %1 s</source>
        <translation>, für mindestens %1 s</translation>
    </message>
    <message>
        <source>, for at most %1 s</source>
        <translation>, für höchstens %1 s</translation>
    </message>
    <message>
        <source>Each item is one argument; no shell sees it. In a file, quote a number to keep its spelling.</source>
        <translation>Jedes Element ist ein Argument; keine Shell sieht es. In einer Datei behält eine Zahl ihre Schreibweise, wenn sie in Anführungszeichen steht.</translation>
    </message>
    <message>
        <source>Sporadic signals</source>
        <translation>Sporadische Signale</translation>
    </message>
    <message>
        <source>Signals that may be silent for long, such as those logged only when they change. For the others, that is a warning.</source>
        <translation>Signale, die lange ausbleiben dürfen, etwa solche, die nur bei Änderung aufgezeichnet werden. Bei den übrigen ergibt das eine Warnung.</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>filter smooth mean</source>
        <translation>Filter glätten Glättung gleitender Mittelwert</translation>
    </message>
    <message>
        <source>filter smooth lowpass</source>
        <translation>Filter glätten Glättung Tiefpass</translation>
    </message>
    <message>
        <source>filter highpass</source>
        <translation>Filter Hochpass</translation>
    </message>
    <message>
        <source>sine square ramp</source>
        <translation>Sinus Rechteck Rampe</translation>
    </message>
    <message>
        <source>wait sleep pause</source>
        <translation>warten Verzögerung Pause</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>if</source>
        <translation>wenn falls</translation>
    </message>
    <message>
        <source>command shell execute</source>
        <translation>Befehl Kommando Shell ausführen</translation>
    </message>
    <message>
        <source>Probe A&amp;ll Pins…</source>
        <translation>Sond&amp;en an alle Pins…</translation>
    </message>
    <message>
        <source>W&amp;atch</source>
        <translation>&amp;Beobachten</translation>
    </message>
    <message>
        <source>Keeps the pin&apos;s values for the view Signals, without judging them.</source>
        <translation>Behält die Werte des Pins für die Ansicht „Signale“, ohne sie zu bewerten.</translation>
    </message>
    <message>
        <source>Add a probe to each output</source>
        <translation>Jedem Ausgang eine Sonde hinzufügen</translation>
    </message>
    <message>
        <source>Add Probes</source>
        <translation>Sonden hinzufügen</translation>
    </message>
    <message>
        <source>There is no output without such a probe.</source>
        <translation>Es gibt keinen Ausgang ohne eine solche Sonde.</translation>
    </message>
    <message>
        <source>they differ</source>
        <translation>verschieden</translation>
    </message>
    <message>
        <source>%1, set in the plan</source>
        <translation>%1, im Plan gesetzt</translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation>&amp;Alle ankreuzen</translation>
    </message>
    <message>
        <source>Set the options until the preview shows the file as it is meant.</source>
        <translation>Die Optionen so einstellen, dass die Vorschau die Datei richtig zeigt.</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Not applied: the step &quot;%1&quot; is skipped.</source>
        <translation>Nicht angewendet: Der Schritt &quot;%1&quot; wird übersprungen.</translation>
    </message>
    <message>
        <source>Not applied: the probe is inactive.</source>
        <translation>Nicht angewendet: Die Sonde ist inaktiv.</translation>
    </message>
    <message>
        <source>Not applied: the probe is recording.</source>
        <translation>Nicht angewendet: Die Sonde lernt an.</translation>
    </message>
    <message>
        <source>Applied only where &quot;%1&quot; is &quot;checking&quot;.</source>
        <translation>Nur angewendet, wo &quot;%1&quot; den Wert &quot;checking&quot; hat.</translation>
    </message>
    <message>
        <source>%1 is no unit. Copy the headings too.</source>
        <translation>%1 ist keine Einheit. Bitte die Überschriften mitkopieren.</translation>
    </message>
    <message>
        <source>The unit %1 alone would change what the present limits mean.</source>
        <translation>Die Einheit %1 allein würde die Bedeutung der vorhandenen Grenzen ändern.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no &quot;%2&quot; to take %3.</source>
        <translation>&quot;%1&quot; hat kein &quot;%2&quot;, das %3 aufnehmen könnte.</translation>
    </message>
    <message>
        <source>Two cells give &quot;%1&quot;.</source>
        <translation>Zwei Zellen geben &quot;%1&quot; an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the variable &quot;%2&quot;. Change that, or clear the cell first.</source>
        <translation>&quot;%1&quot; ist die Variable &quot;%2&quot;. Diese ändern oder zuerst die Zelle leeren.</translation>
    </message>
    <message>
        <source>Write the list %1 with decimal points, and a comma and a blank between its members.</source>
        <translation>Die Liste %1 mit Dezimalpunkten schreiben und ihre Elemente durch Komma und Leerzeichen trennen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a share. Write it in percent, not as %2.</source>
        <translation>&quot;%1&quot; ist ein Anteil. Bitte in Prozent schreiben, nicht als %2.</translation>
    </message>
    <message>
        <source>%1 is no number, or has no known unit.</source>
        <translation>%1 ist keine Zahl oder hat keine bekannte Einheit.</translation>
    </message>
    <message>
        <source>The heading says %1, but the row says %2.</source>
        <translation>In der Überschrift steht %1, in der Zeile aber %2.</translation>
    </message>
    <message>
        <source>Two columns are headed &quot;%1&quot;. Copy only one of them.</source>
        <translation>Zwei Spalten heißen &quot;%1&quot;. Bitte nur eine davon kopieren.</translation>
    </message>
    <message>
        <source>Column %1: no probe has a limit called &quot;%2&quot;.</source>
        <translation>Spalte %1: Keine Sonde hat eine Grenze namens &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>It lies below the last probe.</source>
        <translation>Sie liegt unterhalb der letzten Sonde.</translation>
    </message>
    <message>
        <source>No probe with limits has this name.</source>
        <translation>Keine Sonde mit Grenzen hat diesen Namen.</translation>
    </message>
    <message>
        <source>No probe with limits has this name. Is it &quot;%1&quot;?</source>
        <translation>Keine Sonde mit Grenzen hat diesen Namen. Meinten Sie &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>It fits several probes. Give each a name of its own, or paste the limits without names.</source>
        <translation>Sie passt zu mehreren Sonden. Jeder einen eigenen Namen geben oder die Grenzen ohne Namen einfügen.</translation>
    </message>
    <message>
        <source>Another row is for the same probe.</source>
        <translation>Eine andere Zeile gilt derselben Sonde.</translation>
    </message>
    <message>
        <source>It has more cells than the table. Copy the headings too.</source>
        <translation>Sie hat mehr Zellen als die Tabelle. Bitte die Überschriften mitkopieren.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>No probe has limits yet. Right-click a step and choose Probe All Pins.</source>
        <translation>Noch hat keine Sonde Grenzen. Rechtsklick auf einen Schritt, dann „Sonden an alle Pins“.</translation>
    </message>
    <message>
        <source>Type, or paste from a spreadsheet. Rows find their probes by name.</source>
        <translation>Eingeben oder aus einer Tabellenkalkulation einfügen. Zeilen finden ihre Sonden über den Namen.</translation>
    </message>
    <message>
        <source>Change Limits</source>
        <translation>Grenzen ändern</translation>
    </message>
    <message>
        <source>The clipboard holds no limits.</source>
        <translation>Die Zwischenablage enthält keine Grenzen.</translation>
    </message>
    <message numerus="yes">
        <source>Pasted the limits of %n probe(s).</source>
        <translation>
            <numerusform>Grenzen von %n Sonde eingefügt.</numerusform>
            <numerusform>Grenzen von %n Sonden eingefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>These keep theirs: %1</source>
        <translation>Diese behalten ihre Grenzen: %1</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… und %1 weitere</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Es wurde nichts eingefügt.</translation>
    </message>
    <message>
        <source>Paste the Rest (%1)</source>
        <translation>Den Rest einfügen (%1)</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3. Show it without thousands separators, or with another count of decimals.</source>
        <translation>%1 kann %2 oder %3 bedeuten. Die Zahl ohne Tausendertrennzeichen oder mit einer anderen Anzahl von Dezimalstellen anzeigen lassen.</translation>
    </message>
    <message>
        <source>All &amp;Limits in a Table…</source>
        <translation>Alle &amp;Grenzen als Tabelle…</translation>
    </message>
    <message>
        <source>All Limits in a Table…</source>
        <translation>Alle Grenzen als Tabelle…</translation>
    </message>
    <message>
        <source>%1 Probes</source>
        <translation>%1 Sonden</translation>
    </message>
    <message>
        <source>A change here goes to all of them: %1</source>
        <translation>Eine Änderung hier gilt für alle: %1</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>All %1 that match</source>
        <translation>Alle %1 Treffer</translation>
    </message>
    <message>
        <source>Recordings to look at, a suite or a saved run.</source>
        <translation>Aufzeichnungen zum Ansehen, eine Suite oder ein gespeicherter Lauf.</translation>
    </message>
    <message>
        <source>The suite was edited since. Run again.</source>
        <translation>Die Suite wurde seither geändert. Bitte erneut ausführen.</translation>
    </message>
    <message>
        <source>limits vary</source>
        <translation>Grenzen variieren</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Limits…</source>
        <translation>Grenzen…</translation>
    </message>
    <message>
        <source>Edit all limits in one table, or paste them from a spreadsheet</source>
        <translation>Alle Grenzen in einer Tabelle bearbeiten oder aus einer Tabellenkalkulation einfügen</translation>
    </message>
    <message>
        <source>Filter cases or checks</source>
        <translation>Testfälle, Prüfungen filtern</translation>
    </message>
    <message>
        <source>Show only what is INCONCLUSIVE, FAILED or ERROR, and cases with warnings</source>
        <translation>Nur zeigen, was INCONCLUSIVE, FAILED oder ERROR ist, sowie Testfälle mit Warnungen</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>Tabelle exportieren…</translation>
    </message>
    <message>
        <source>Write the checks of the cases that are shown to a CSV file</source>
        <translation>Die Prüfungen der angezeigten Testfälle in eine CSV-Datei schreiben</translation>
    </message>
    <message>
        <source>No case fits the filter.</source>
        <translation>Kein Testfall passt zum Filter.</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Writing the table…</source>
        <translation>Tabelle wird geschrieben…</translation>
    </message>
    <message>
        <source>The table was not written.</source>
        <translation>Die Tabelle wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Results of %1</source>
        <translation>Ergebnisse von %1</translation>
    </message>
    <message>
        <source>Results of %1 and %2 more</source>
        <translation>Ergebnisse von %1 und %2 weiteren</translation>
    </message>
    <message>
        <source>Click to go to the next warning.</source>
        <translation>Ein Klick führt zur nächsten Warnung.</translation>
    </message>
    <message>
        <source>Click for the results.</source>
        <translation>Ein Klick zeigt die Ergebnisse.</translation>
    </message>
    <message>
        <source>%1, but nothing was checked in %2 of %3 cases</source>
        <translation>%1, aber in %2 von %3 Testfällen wurde nichts geprüft</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>The suite</source>
        <translation>Die Suite</translation>
    </message>
    <message>
        <source>The plots could not be turned into an image.</source>
        <translation>Aus den Plots ließ sich kein Bild erzeugen.</translation>
    </message>
    <message>
        <source>Writing the samples…</source>
        <translation>Abtastwerte werden geschrieben…</translation>
    </message>
    <message>
        <source>The samples were not written.</source>
        <translation>Die Abtastwerte wurden nicht geschrieben.</translation>
    </message>
    <message>
        <source>%1, right axis</source>
        <translation>%1, rechte Achse</translation>
    </message>
    <message>
        <source>%1 is a file that the suite uses. Choose another name.</source>
        <translation>%1 ist eine Datei, die die Suite verwendet. Bitte einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>%1 is the suite, or the saved run on view. Choose another name.</source>
        <translation>%1 ist die Suite oder der angezeigte gespeicherte Lauf. Bitte einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>It checked nothing in %1 of the cases that did not pass. In the others: %2</source>
        <translation>In %1 der nicht bestandenen Testfälle wurde nichts geprüft. In den übrigen: %2</translation>
    </message>
    <message>
        <source>The suite no longer reads %1, which the chosen files stood in for.</source>
        <translation>Die Suite liest %1 nicht mehr; für diese Datei standen die gewählten Dateien.</translation>
    </message>
    <message numerus="yes">
        <source>Open %n Recording(s)</source>
        <translation>
            <numerusform>%n Aufzeichnung öffnen</numerusform>
            <numerusform>%n Aufzeichnungen öffnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Set the Reference</source>
        <translation>Referenz festlegen</translation>
    </message>
    <message>
        <source>Run: %1</source>
        <translation>Lauf: %1</translation>
    </message>
    <message>
        <source>In %1 it never holds, so that starts at 0.</source>
        <translation>In %1 gilt die Bedingung nie, daher liegt der Anfang dort bei 0.</translation>
    </message>
    <message>
        <source>%1 states no date, and keeps its own times.</source>
        <translation>%1 nennt kein Datum und behält die eigenen Zeiten.</translation>
    </message>
    <message>
        <source>&amp;Check This</source>
        <translation>Dies &amp;prüfen</translation>
    </message>
    <message>
        <source>Plot a signal first</source>
        <translation>Zuerst ein Signal darstellen</translation>
    </message>
    <message>
        <source>This curve is of a saved run. Choose one of the latest run.</source>
        <translation>Diese Kurve stammt aus einem gespeicherten Lauf. Bitte eine des letzten Laufs wählen.</translation>
    </message>
    <message>
        <source>%1 was not read to the end</source>
        <translation>%1 wurde nicht bis zum Ende gelesen</translation>
    </message>
    <message>
        <source>Still reading…</source>
        <translation>Wird noch gelesen…</translation>
    </message>
    <message>
        <source>%1, as in %2</source>
        <translation>%1, wie in %2</translation>
    </message>
    <message>
        <source>%1, only from A to B</source>
        <translation>%1, nur von A bis B</translation>
    </message>
    <message>
        <source>There is no number here to take limits from</source>
        <translation>Hier gibt es keine Zahl, aus der sich Grenzen ableiten ließen</translation>
    </message>
    <message>
        <source>Set A and B around a stretch in which it stays the same</source>
        <translation>A und B um einen Abschnitt setzen, in dem das Signal gleich bleibt</translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) here are no finite number, and will not pass</source>
        <translation>
            <numerusform>%n Abtastwert hier ist keine endliche Zahl und wird nicht bestehen</numerusform>
            <numerusform>%n Abtastwerte hier sind keine endlichen Zahlen und werden nicht bestehen</numerusform>
        </translation>
    </message>
    <message>
        <source>The check was not added.</source>
        <translation>Die Prüfung wurde nicht hinzugefügt.</translation>
    </message>
    <message>
        <source>One of %1</source>
        <translation>Einer von %1</translation>
    </message>
    <message>
        <source>Between %1 and %2</source>
        <translation>Zwischen %1 und %2</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>Höchstens %1</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>Mindestens %1</translation>
    </message>
    <message>
        <source>Mean between %1 and %2</source>
        <translation>Mittelwert zwischen %1 und %2</translation>
    </message>
    <message>
        <source>No step over %1</source>
        <translation>Kein Sprung über %1</translation>
    </message>
    <message>
        <source>The plan has changed since the run. Run it again first.</source>
        <translation>Der Plan wurde seit dem Lauf geändert. Bitte zuerst erneut ausführen.</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>%1 prüfen</translation>
    </message>
    <message>
        <source>Line up</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Line up by the start</source>
        <translation>Am Anfang ausrichten</translation>
    </message>
    <message>
        <source>Line up by the clock</source>
        <translation>Nach Uhrzeit ausrichten</translation>
    </message>
    <message>
        <source>Line up where first…</source>
        <translation>Ausrichten, wo erstmals…</translation>
    </message>
    <message>
        <source>Signal of the condition</source>
        <translation>Signal der Bedingung</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Value of the condition</source>
        <translation>Wert der Bedingung</translation>
    </message>
    <message>
        <source>A number or a state</source>
        <translation>Zahl oder Zustand</translation>
    </message>
    <message>
        <source>Line Up</source>
        <translation>Ausrichten</translation>
    </message>
    <message numerus="yes">
        <source>So it is with %n more.</source>
        <translation>
            <numerusform>Das gilt auch für %n weitere.</numerusform>
            <numerusform>Das gilt auch für %n weitere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plot %n Signal(s)</source>
        <translation>
            <numerusform>%n Signal darstellen</numerusform>
            <numerusform>%n Signale darstellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove from the Plots</source>
        <translation>Aus den Plots entfernen</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagern</translation>
    </message>
    <message>
        <source>Change the Horizontal Axis</source>
        <translation>Waagerechte Achse ändern</translation>
    </message>
    <message>
        <source>Change the Axis</source>
        <translation>Achse wechseln</translation>
    </message>
    <message>
        <source>Move Plot</source>
        <translation>Plot verschieben</translation>
    </message>
    <message>
        <source>not in the files on view, nor in the latest run</source>
        <translation>weder in den angezeigten Dateien noch im letzten Lauf</translation>
    </message>
    <message>
        <source>not read to the end</source>
        <translation>nicht bis zum Ende gelesen</translation>
    </message>
    <message>
        <source>between A and B</source>
        <translation>zwischen A und B</translation>
    </message>
    <message>
        <source>%1 cannot be drawn against it</source>
        <translation>%1 lässt sich darüber nicht auftragen</translation>
    </message>
    <message>
        <source>appears when all is read</source>
        <translation>erscheint, wenn alles gelesen ist</translation>
    </message>
    <message numerus="yes">
        <source>and %n more remark(s)</source>
        <translation>
            <numerusform>und %n weiterer Hinweis</numerusform>
            <numerusform>und %n weitere Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading Options…</source>
        <translation>Leseoptionen…</translation>
    </message>
    <message>
        <source>Change Reading Options</source>
        <translation>Leseoptionen ändern</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Between A and B</source>
        <translation>Zwischen A und B</translation>
    </message>
    <message>
        <source>Whole signals. Click a plot to set A and B</source>
        <translation>Ganze Signale. Klicks in einen Plot setzen A und B</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message numerus="yes">
        <source>without %n sample(s) that are no finite number</source>
        <translation>
            <numerusform>ohne %n Abtastwert, der keine endliche Zahl ist</numerusform>
            <numerusform>ohne %n Abtastwerte, die keine endlichen Zahlen sind</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a signal to plot it, or drag it onto a plot.</source>
        <translation>Ein Signal zum Darstellen anklicken oder auf einen Plot ziehen.</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>&amp;Darstellen</translation>
    </message>
    <message>
        <source>&amp;Overlay On</source>
        <translation>Über&amp;lagern mit</translation>
    </message>
    <message>
        <source>&amp;Remove from the Plots</source>
        <translation>Aus den Plots &amp;entfernen</translation>
    </message>
    <message>
        <source>Search signals</source>
        <translation>Signale suchen</translation>
    </message>
    <message>
        <source>Open Recordings…</source>
        <translation>Aufzeichnungen öffnen…</translation>
    </message>
    <message>
        <source>Check This</source>
        <translation>Dies prüfen</translation>
    </message>
    <message>
        <source>Add a probe with limits from the curve that is chosen in the table</source>
        <translation>Eine Sonde mit Grenzen aus der Kurve hinzufügen, die in der Tabelle gewählt ist</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Drop a recording here, or run the suite to see its pins.</source>
        <translation>Eine Aufzeichnung hier ablegen oder die Suite ausführen, um ihre Pins zu sehen.</translation>
    </message>
    <message>
        <source>Click a signal to plot it.</source>
        <translation>Ein Signal zum Darstellen anklicken.</translation>
    </message>
    <message>
        <source>Plot &amp;Against…</source>
        <translation>Auf&amp;tragen über…</translation>
    </message>
    <message>
        <source>The signal along the horizontal axis</source>
        <translation>Das Signal auf der waagerechten Achse</translation>
    </message>
    <message>
        <source>Plot over &amp;Time</source>
        <translation>Über der &amp;Zeit auftragen</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>%1 on the Right Axis</source>
        <translation>%1 auf der rechten Achse</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>&amp;Zoom to A and B</source>
        <translation>Auf &amp;A bis B zoomen</translation>
    </message>
    <message>
        <source>C&amp;lear the Cursors</source>
        <translation>&amp;Cursor entfernen</translation>
    </message>
    <message>
        <source>&amp;Remove All Plots</source>
        <translation>Alle Plots ent&amp;fernen</translation>
    </message>
    <message>
        <source>&amp;Keep the Run as the Reference…</source>
        <translation>Lauf als &amp;Referenz behalten…</translation>
    </message>
    <message>
        <source>&amp;Export Plots…</source>
        <translation>Plots e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Untick a file to hide it. Right-click for its options, or to make it the reference.</source>
        <translation>Eine Datei ohne Häkchen wird ausgeblendet. Ein Rechtsklick zeigt ihre Optionen oder macht sie zur Referenz.</translation>
    </message>
    <message>
        <source>Case of the run</source>
        <translation>Testfall des Laufs</translation>
    </message>
    <message>
        <source>The case of the latest run whose pins are listed</source>
        <translation>Der Testfall des letzten Laufs, dessen Pins aufgeführt werden</translation>
    </message>
    <message>
        <source>Hide File</source>
        <translation>Datei ausblenden</translation>
    </message>
    <message>
        <source>Show File</source>
        <translation>Datei einblenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Wird gelesen</translation>
    </message>
    <message>
        <source>%1 (reference)</source>
        <translation>%1 (Referenz)</translation>
    </message>
    <message>
        <source>Use as the &amp;Reference</source>
        <translation>Als &amp;Referenz verwenden</translation>
    </message>
    <message>
        <source>Drop the Reference</source>
        <translation>Referenz aufheben</translation>
    </message>
    <message>
        <source>Reading &amp;Options…</source>
        <translation>Lese&amp;optionen…</translation>
    </message>
    <message>
        <source>Read &amp;Again</source>
        <translation>&amp;Neu lesen</translation>
    </message>
    <message>
        <source>Close File</source>
        <translation>Datei schließen</translation>
    </message>
    <message>
        <source>Keep the Run as the Reference</source>
        <translation>Lauf als Referenz behalten</translation>
    </message>
    <message>
        <source>Open Recordings or a Suite</source>
        <translation>Aufzeichnungen oder Suite öffnen</translation>
    </message>
    <message>
        <source>Your latest changes have no copy for recovery, so save them soon: %1</source>
        <translation>Von Ihren letzten Änderungen gibt es keine Kopie zur Wiederherstellung, bitte bald speichern: %1</translation>
    </message>
    <message>
        <source>Run the plan or what was run last, or go on after a pause</source>
        <translation>Den Plan oder das zuletzt Ausgeführte ausführen oder nach einer Pause fortsetzen</translation>
    </message>
    <message>
        <source>Run the W&amp;hole Plan</source>
        <translation>Gan&amp;zen Plan ausführen</translation>
    </message>
    <message>
        <source>Run every case, on the files that the suite names</source>
        <translation>Jeden Testfall ausführen, mit den Dateien, die die Suite nennt</translation>
    </message>
    <message>
        <source>&amp;Run on %1</source>
        <translation>Mit %1 aus&amp;führen</translation>
    </message>
    <message>
        <source>&amp;Run on %1 Files</source>
        <translation>Mit %1 Dateien aus&amp;führen</translation>
    </message>
    <message>
        <source>&amp;Run the Same Cases</source>
        <translation>Dieselben Testfälle aus&amp;führen</translation>
    </message>
    <message>
        <source>The files were not checked.</source>
        <translation>Die Dateien wurden nicht geprüft.</translation>
    </message>
    <message>
        <source>Another run is under way.</source>
        <translation>Ein anderer Lauf ist im Gange.</translation>
    </message>
    <message>
        <source>The cases to run, and the recording that the files stand in for:</source>
        <translation>Die auszuführenden Testfälle und die Aufzeichnung, für die die Dateien stehen:</translation>
    </message>
    <message>
        <source>the variable %1</source>
        <translation>die Variable %1</translation>
    </message>
    <message>
        <source>The variable %1 may be %2</source>
        <translation>Die Variable %1 kann %2 sein</translation>
    </message>
    <message>
        <source>%1: whatever comes from %2</source>
        <translation>%1: was immer von %2 kommt</translation>
    </message>
    <message>
        <source>Kind of device: %1</source>
        <translation>Geräteart: %1</translation>
    </message>
    <message>
        <source>Look at recordings</source>
        <translation>Aufzeichnungen ansehen</translation>
    </message>
    <message>
        <source>Choose files, or drop them here.</source>
        <translation>Dateien wählen oder hier ablegen.</translation>
    </message>
    <message>
        <source>Make a step that reads it.</source>
        <translation>Einen Schritt anlegen, der sie liest.</translation>
    </message>
    <message>
        <source>Go on with a saved one.</source>
        <translation>Mit einer gespeicherten fortfahren.</translation>
    </message>
    <message>
        <source>Design</source>
        <comment>a view</comment>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Build the suite</source>
        <translation>Die Suite aufbauen</translation>
    </message>
    <message>
        <source>Signals</source>
        <comment>a view</comment>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Look at recordings and at what a run saw</source>
        <translation>Aufzeichnungen und die Werte eines Laufs ansehen</translation>
    </message>
    <message>
        <source>Results</source>
        <comment>a view</comment>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>See which check failed in which case</source>
        <translation>Sehen, welche Prüfung in welchem Testfall fehlschlug</translation>
    </message>
    <message>
        <source>%1, and later</source>
        <translation>%1 und später</translation>
    </message>
    <message>
        <source>outside %1 to %2</source>
        <translation>außerhalb von %1 bis %2</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>genau %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>rest</source>
        <comment>what remains of a mean</comment>
        <translation>Rest</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>allowed %1</source>
        <translation>zulässig %1</translation>
    </message>
    <message>
        <source>%1, allowed %2</source>
        <translation>%1, zulässig %2</translation>
    </message>
    <message>
        <source>not all of the %1 violations are marked</source>
        <translation>nicht alle der %1 Verletzungen sind markiert</translation>
    </message>
    <message>
        <source>only the first %1 violations are marked</source>
        <translation>nur die ersten %1 Verletzungen sind markiert</translation>
    </message>
    <message>
        <source>Ppk %1</source>
        <translation>Ppk %1</translation>
    </message>
    <message>
        <source>1 violation</source>
        <translation>1 Verletzung</translation>
    </message>
    <message>
        <source>%1 violations</source>
        <translation>%1 Verletzungen</translation>
    </message>
    <message>
        <source>%1 at value %2 of %3 (%4 s)</source>
        <translation>%1 bei Wert %2 von %3 (%4 s)</translation>
    </message>
    <message>
        <source>%1, the first at value %2 of %3 (%4 s)</source>
        <translation>%1, die erste bei Wert %2 von %3 (%4 s)</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 Warnung</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 Warnungen</translation>
    </message>
    <message>
        <source>&quot;in-a-row&quot; needs a band of at least that many slices</source>
        <translation>&quot;in-a-row&quot; erfordert ein Band mit mindestens so vielen Abschnitten</translation>
    </message>
    <message>
        <source>Stretch to the run</source>
        <translation>Auf den Lauf dehnen</translation>
    </message>
    <message>
        <source>Runs may differ in length: the band is made as long as each. Check the length with a duration probe.</source>
        <translation>Läufe dürfen verschieden lang sein: Das Band wird jedem angepasst. Die Länge mit einer Sonde vom Typ „Dauer“ prüfen.</translation>
    </message>
    <message>
        <source>Slices in a row</source>
        <translation>Abschnitte in Folge</translation>
    </message>
    <message>
        <source>With two times and more edges, each edge bounds the mean of one equal slice of the run, and this many in a row must be outside to fail. If left out, it is 6 of 64.</source>
        <translation>Bei zwei Zeiten und mehr Randwerten begrenzt jeder Randwert den Mittelwert eines von gleich langen Abschnitten des Laufs; liegen so viele in Folge außerhalb, ist das ein Fehlschlag. Ohne Angabe 6 von 64.</translation>
    </message>
    <message>
        <source>none of %1</source>
        <translation>keiner von %1</translation>
    </message>
    <message>
        <source>No two values in a row are further apart in time. Straight from a recording, the same holds for its start and its end.</source>
        <translation>Keine zwei aufeinanderfolgenden Werte liegen zeitlich weiter auseinander. Direkt an einer Aufzeichnung gilt das auch für deren Anfang und Ende.</translation>
    </message>
    <message>
        <source>A number, with a unit if you like, or text that is compared by code point.</source>
        <translation>Eine Zahl, auf Wunsch mit Einheit, oder ein Text, der nach Codepunkten verglichen wird.</translation>
    </message>
    <message>
        <source>in turn %1</source>
        <translation>der Reihe nach %1</translation>
    </message>
    <message>
        <source>The time from a case&apos;s first value to its last lies in an interval.</source>
        <translation>Die Zeit vom ersten bis zum letzten Wert eines Testfalls liegt in einem Intervall.</translation>
    </message>
    <message>
        <source>A shorter run fails.</source>
        <translation>Ein kürzerer Lauf schlägt fehl.</translation>
    </message>
    <message>
        <source>A longer run fails.</source>
        <translation>Ein längerer Lauf schlägt fehl.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Ändert sich</translation>
    </message>
    <message>
        <source>The value changes at least once in each case. It catches a frozen sensor.</source>
        <translation>Der Wert ändert sich in jedem Testfall mindestens einmal. Das erkennt einen eingefrorenen Sensor.</translation>
    </message>
    <message>
        <source>Goes with another</source>
        <translation>Folgt einem anderen</translation>
    </message>
    <message>
        <source>The mean of the case, less a multiple of the mean that another probe saw, lies in an interval.</source>
        <translation>Der Mittelwert des Testfalls, abzüglich eines Vielfachen des Mittelwerts einer anderen Sonde, liegt in einem Intervall.</translation>
    </message>
    <message>
        <source>Other probe</source>
        <translation>Andere Sonde</translation>
    </message>
    <message>
        <source>Any active probe on the other signal.</source>
        <translation>Eine beliebige aktive Sonde am anderen Signal.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>What the other mean is multiplied by.</source>
        <translation>Womit der andere Mittelwert multipliziert wird.</translation>
    </message>
    <message>
        <source>The least allowed rest.</source>
        <translation>Der kleinste zulässige Rest.</translation>
    </message>
    <message>
        <source>The greatest allowed rest.</source>
        <translation>Der größte zulässige Rest.</translation>
    </message>
    <message>
        <source>no case uses the variable &quot;%1&quot;, so %2 would not be read; give the reading step or the signals {var: %1} as file</source>
        <translation>kein Testfall verwendet die Variable &quot;%1&quot;, daher würde %2 nicht gelesen; dem lesenden Schritt oder den Signalen {var: %1} als Datei geben</translation>
    </message>
    <message>
        <source>no case of this run uses the variable &quot;%1&quot;, so setting it changes nothing</source>
        <translation>kein Testfall dieses Laufs verwendet die Variable &quot;%1&quot;, sie zu setzen ändert also nichts</translation>
    </message>
    <message>
        <source>the variable &quot;%1&quot; cannot both be set and hold each file</source>
        <translation>die Variable &quot;%1&quot; kann nicht gesetzt werden und zugleich die jeweilige Datei enthalten</translation>
    </message>
    <message>
        <source>no case of this run uses the variable &quot;%1&quot;, so the files would not be read; give the reading step or the signals {var: %1} as file</source>
        <translation>kein Testfall dieses Laufs verwendet die Variable &quot;%1&quot;, daher würden die Dateien nicht gelesen; dem lesenden Schritt oder den Signalen {var: %1} als Datei geben</translation>
    </message>
    <message>
        <source>percent of the run</source>
        <translation>Prozent des Laufs</translation>
    </message>
    <message>
        <source>it is in %1 in %2, and in %3 before</source>
        <translation>es hat in %2 die Einheit %1, zuvor aber %3</translation>
    </message>
    <message>
        <source>it is %1 at %2 s in %3</source>
        <translation>es ist in %3 bei %2 s gleich %1</translation>
    </message>
    <message>
        <source>it has no numbers in %1</source>
        <translation>es hat in %1 keine Zahlen</translation>
    </message>
    <message>
        <source>checks are learned from how good runs differ, so at least three are needed, and ten are better; there is only: %1</source>
        <translation>Prüfungen werden aus den Unterschieden zwischen Gutläufen gelernt, daher sind mindestens drei nötig, besser zehn; es gibt nur: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out and will not be checked: %2.</source>
        <translation>&quot;%1&quot; wird ausgelassen und nicht geprüft: %2.</translation>
    </message>
    <message>
        <source>no signal has numbers in all of the runs.
%1</source>
        <translation>kein Signal hat in allen Läufen Zahlen.
%1</translation>
    </message>
    <message>
        <source>%1 has none of the signals of the files before it</source>
        <translation>%1 hat keines der Signale der vorigen Dateien</translation>
    </message>
    <message>
        <source>%1 lasts no time</source>
        <translation>%1 hat keine zeitliche Ausdehnung</translation>
    </message>
    <message>
        <source>in %1 it is the same as another</source>
        <translation>in %1 gleicht es einem anderen</translation>
    </message>
    <message>
        <source>%1 has it, but %2 does not</source>
        <translation>%1 enthält es, %2 aber nicht</translation>
    </message>
    <message>
        <source>%1 lacks it</source>
        <translation>es fehlt in %1</translation>
    </message>
    <message>
        <source>%1 lasts between %2 and %3</source>
        <translation>%1 dauert zwischen %2 und %3</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Der Lauf</translation>
    </message>
    <message>
        <source>The recording never pauses for more than %1 s</source>
        <translation>Die Aufzeichnung setzt nie länger als %1 s aus</translation>
    </message>
    <message>
        <source>%1 is always %2; it may not be connected</source>
        <translation>%1 ist immer %2; vielleicht ist es nicht angeschlossen</translation>
    </message>
    <message>
        <source>%1 stays between %2 and %3</source>
        <translation>%1 bleibt zwischen %2 und %3</translation>
    </message>
    <message>
        <source>The mean of %1 is between %2 and %3</source>
        <translation>Der Mittelwert von %1 liegt zwischen %2 und %3</translation>
    </message>
    <message>
        <source>%1 is not frozen</source>
        <translation>%1 ist nicht eingefroren</translation>
    </message>
    <message>
        <source>Mean %1 %2 %3 * mean %4</source>
        <translation>Mittel %1 %2 %3 * Mittel %4</translation>
    </message>
    <message>
        <source>%1 is between %2 and %3</source>
        <translation>%1 liegt zwischen %2 und %3</translation>
    </message>
    <message>
        <source>From only %1 runs the limits are wide, and many faults will pass. Ten runs are advisable.</source>
        <translation>Bei nur %1 Läufen sind die Grenzen weit, und viele Fehler bleiben unentdeckt. Zehn Läufe sind ratsam.</translation>
    </message>
    <message>
        <source>Checks that were suggested from %1 good runs.</source>
        <translation>Prüfungen, die aus %1 Gutläufen vorgeschlagen wurden.</translation>
    </message>
    <message>
        <source>May overlap</source>
        <translation>Darf überlappen</translation>
    </message>
    <message>
        <source>It goes on to its next value while later steps still measure the last, and no earlier step waits for it.</source>
        <translation>Der Schritt geht zum nächsten Wert über, während spätere noch den vorigen messen, und kein früherer Schritt wartet auf ihn.</translation>
    </message>
    <message>
        <source>The unit of limits that are written without one, and of a signal that states none.</source>
        <translation>Die Einheit von Grenzen, die ohne Einheit geschrieben sind, und eines Signals, das keine nennt.</translation>
    </message>
    <message>
        <source>Learning margin</source>
        <translation>Lernzuschlag</translation>
    </message>
    <message>
        <source>Room that is added when learning: 0.1 is a tenth of the recorded span on each side. auto finds it from how three or more good runs differ.</source>
        <translation>Spielraum, der beim Anlernen hinzukommt: 0.1 ist auf jeder Seite ein Zehntel der beobachteten Spanne. auto ermittelt ihn aus den Unterschieden zwischen drei oder mehr Gutläufen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is text, which is compared letter by letter; write a number with no quotes</source>
        <translation>&quot;%1&quot; ist Text und wird Buchstabe für Buchstabe verglichen; eine Zahl ohne Anführungszeichen schreiben</translation>
    </message>
    <message>
        <source>nothing that &quot;%1&quot; runs uses the variable &quot;%2&quot;, so none of its files would be read; give the reading step or the signals {var: %2} as file</source>
        <translation>nichts, was &quot;%1&quot; ausführt, verwendet die Variable &quot;%2&quot;, daher würde keine der Dateien gelesen; dem lesenden Schritt oder den Signalen {var: %2} als Datei geben</translation>
    </message>
    <message>
        <source>nothing that &quot;%1&quot; runs uses the variable &quot;%2&quot; of its rows</source>
        <translation>nichts, was &quot;%1&quot; ausführt, verwendet die Variable &quot;%2&quot; der Zeilen</translation>
    </message>
    <message>
        <source>nothing that &quot;%1&quot; runs uses its variable &quot;%2&quot;</source>
        <translation>nichts, was &quot;%1&quot; ausführt, verwendet die dort deklarierte Variable &quot;%2&quot;</translation>
    </message>
    <message>
        <source>no case uses the variable &quot;%1&quot;, so its file is not read through it</source>
        <translation>kein Testfall verwendet die Variable &quot;%1&quot;, daher wird ihre Datei nicht über sie gelesen</translation>
    </message>
    <message>
        <source>no case runs the diagram &quot;%1&quot;, so its probes check nothing</source>
        <translation>kein Testfall führt das Diagramm &quot;%1&quot; aus, daher prüfen seine Sonden nichts</translation>
    </message>
    <message>
        <source>not listed: %1 more errors and %2 more warnings</source>
        <translation>nicht aufgeführt: %1 weitere Fehler und %2 weitere Warnungen</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Echo</translation>
    </message>
    <message>
        <source>Whether what is sent comes back before the answer, as with some RS-485 adapters.</source>
        <translation>Ob das Gesendete vor der Antwort zurückkommt, wie bei manchen RS-485-Adaptern.</translation>
    </message>
    <message>
        <source>Numbers for named values</source>
        <translation>Zahlen statt Wertnamen</translation>
    </message>
    <message>
        <source>Gives the numbers of a channel whose value table would turn them into texts.</source>
        <translation>Liefert die Zahlen eines Kanals, dessen Wertetabelle sie in Texte umwandeln würde.</translation>
    </message>
    <message>
        <source>%1 is no good run: it ends in %2. %3</source>
        <translation>%1 ist kein Gutlauf: Er endet mit %2. %3</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; runs no diagram with a pin that carries numbers.</source>
        <translation>Der Testfall &quot;%1&quot; führt kein Diagramm mit einem Pin aus, der Zahlen liefert.</translation>
    </message>
    <message>
        <source>New from &amp;Good Runs…</source>
        <translation>Neu aus &amp;Gutläufen…</translation>
    </message>
    <message>
        <source>S&amp;uggest Probes from Good Files…</source>
        <translation>Sonden aus guten Dateien vors&amp;chlagen…</translation>
    </message>
    <message>
        <source>Propose probes for the pins of the selected steps, or of all, from good recordings</source>
        <translation>Aus guten Aufzeichnungen Sonden für die Pins der ausgewählten oder aller Schritte vorschlagen</translation>
    </message>
    <message>
        <source>Make a test from good runs</source>
        <translation>Test aus Gutläufen erstellen</translation>
    </message>
    <message>
        <source>No probes can be suggested.</source>
        <translation>Es lassen sich keine Sonden vorschlagen.</translation>
    </message>
    <message>
        <source>Add Suggested Probes</source>
        <translation>Vorgeschlagene Sonden hinzufügen</translation>
    </message>
    <message>
        <source>Suggested Checks</source>
        <translation>Vorgeschlagene Prüfungen</translation>
    </message>
    <message>
        <source>&amp;Use These Checks</source>
        <translation>&amp;Prüfungen übernehmen</translation>
    </message>
    <message>
        <source>Reading the good runs…</source>
        <translation>Gutläufe werden gelesen…</translation>
    </message>
    <message>
        <source>Reading was stopped.</source>
        <translation>Das Lesen wurde gestoppt.</translation>
    </message>
    <message>
        <source>No checks can be suggested from these files.</source>
        <translation>Aus diesen Dateien lassen sich keine Prüfungen vorschlagen.</translation>
    </message>
    <message>
        <source>%1 checks from %2 good runs. A later run fails if it breaks any that is ticked.</source>
        <translation>%1 Prüfungen aus %2 Gutläufen. Ein späterer Lauf schlägt fehl, wenn er eine angekreuzte verletzt.</translation>
    </message>
    <message>
        <source>The good runs must span the days and units that are to be tested.</source>
        <translation>Die Gutläufe müssen die Tage und Prüflinge abdecken, die getestet werden sollen.</translation>
    </message>
    <message>
        <source>The run must last about as long as the good runs</source>
        <translation>Der Lauf muss etwa so lange dauern wie die Gutläufe</translation>
    </message>
    <message>
        <source>No large part of the recording may be missing</source>
        <translation>Kein großer Teil der Aufzeichnung darf fehlen</translation>
    </message>
    <message>
        <source>%1 must keep the one value that it had in the good runs; it may not be connected</source>
        <translation>%1 muss den einen Wert aus den Gutläufen behalten; vielleicht ist es nicht angeschlossen</translation>
    </message>
    <message>
        <source>%1 must stay in its usual range</source>
        <translation>%1 muss im üblichen Bereich bleiben</translation>
    </message>
    <message>
        <source>%1 must follow its usual curve</source>
        <translation>%1 muss der üblichen Kurve folgen</translation>
    </message>
    <message>
        <source>%1 does not leave its usual curve for a tenth of the run or longer</source>
        <translation>%1 verlässt die übliche Kurve nicht für ein Zehntel des Laufs oder länger</translation>
    </message>
    <message>
        <source>The mean of %1 must be as usual</source>
        <translation>Der Mittelwert von %1 muss wie üblich sein</translation>
    </message>
    <message>
        <source>%1 must not be frozen</source>
        <translation>%1 darf nicht eingefroren sein</translation>
    </message>
    <message>
        <source>The mean of %1 must go with that of %2</source>
        <translation>Der Mittelwert von %1 muss zu dem von %2 passen</translation>
    </message>
    <message>
        <source>first violated %1</source>
        <translation>erstmals verletzt %1</translation>
    </message>
    <message>
        <source>A formula over signals, variables and time, such as = abs(speed - start(speed)) &lt;= 2 km/h. Without the = it is Smalltalk.</source>
        <translation>Eine Formel über Signale, Variablen und time, etwa = abs(speed - start(speed)) &lt;= 2 km/h. Ohne das = ist es Smalltalk.</translation>
    </message>
    <message>
        <source>a filter needs exactly one of &quot;low-pass&quot;, &quot;high-pass&quot; and &quot;band&quot;</source>
        <translation>ein Filter braucht genau eines von &quot;low-pass&quot;, &quot;high-pass&quot; und &quot;band&quot;</translation>
    </message>
    <message>
        <source>&quot;band&quot; must be [low, high] in Hz, with 0 &lt; low &lt; high</source>
        <translation>&quot;band&quot; muss [unten, oben] in Hz sein, mit 0 &lt; unten &lt; oben</translation>
    </message>
    <message>
        <source>from %1 Hz</source>
        <translation>im Band von %1 Hz</translation>
    </message>
    <message>
        <source>above %1 Hz</source>
        <translation>über %1 Hz</translation>
    </message>
    <message>
        <source>below %1 Hz</source>
        <translation>unter %1 Hz</translation>
    </message>
    <message>
        <source>%1 is what %2 has %3</source>
        <translation>%1 ist der Anteil von %2 %3</translation>
    </message>
    <message>
        <source>, by a filter of order %1</source>
        <translation>, mit einem Filter der Ordnung %1</translation>
    </message>
    <message>
        <source>The signal that is filtered.</source>
        <translation>Das Signal, das gefiltert wird.</translation>
    </message>
    <message>
        <source>Keep below</source>
        <translation>Durchlass unter</translation>
    </message>
    <message>
        <source>Keep above</source>
        <translation>Durchlass über</translation>
    </message>
    <message>
        <source>Keep between</source>
        <translation>Durchlassband</translation>
    </message>
    <message>
        <source>The two frequencies that are damped by 3 dB, such as [100, 200].</source>
        <translation>Die beiden Frequenzen, die um 3 dB gedämpft werden, etwa [100, 200].</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>Each order makes the filter steeper by 20 dB per decade.</source>
        <translation>Jede Ordnung macht das Filter um 20 dB pro Dekade steiler.</translation>
    </message>
    <message>
        <source>The name under which later steps find the filtered signal.</source>
        <translation>Der Name, unter dem spätere Schritte das gefilterte Signal finden.</translation>
    </message>
    <message>
        <source>Start-up</source>
        <translation>Einschwingen</translation>
    </message>
    <message>
        <source>With drop, the stored signal begins only once the filter has settled.</source>
        <translation>Mit drop beginnt das gespeicherte Signal erst, wenn das Filter eingeschwungen ist.</translation>
    </message>
    <message>
        <source>Makes a new signal by a Butterworth low-pass, high-pass or band-pass.</source>
        <translation>Bildet ein neues Signal mit einem Butterworth-Tiefpass, -Hochpass oder -Bandpass.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Low-pass</source>
        <translation>Tiefpass</translation>
    </message>
    <message>
        <source>High-pass</source>
        <translation>Hochpass</translation>
    </message>
    <message>
        <source>Band-pass</source>
        <translation>Bandpass</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with &quot;what: %2&quot;</source>
        <translation>&quot;%1&quot; passt nicht zu &quot;what: %2&quot;</translation>
    </message>
    <message>
        <source>; to measure only for a time, use a trigger</source>
        <translation>; um nur zeitweise zu messen, einen Trigger verwenden</translation>
    </message>
    <message>
        <source>&quot;band&quot; must be [low, high] in Hz, with 0 &lt;= low &lt; high</source>
        <translation>&quot;band&quot; muss [unten, oben] in Hz sein, mit 0 &lt;= unten &lt; oben</translation>
    </message>
    <message>
        <source>&quot;from&quot; and &quot;to&quot; must be two finite levels</source>
        <translation>&quot;from&quot; und &quot;to&quot; müssen zwei endliche Pegel sein</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source> from %1</source>
        <translation> ab %1</translation>
    </message>
    <message>
        <source> to %1</source>
        <translation> bis %1</translation>
    </message>
    <message>
        <source> within %1 %</source>
        <translation> auf %1 % genau</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 ist mindestens %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 ist höchstens %2</translation>
    </message>
    <message>
        <source>%1 is stored as %2</source>
        <translation>%1 wird als %2 gespeichert</translation>
    </message>
    <message>
        <source>%1 has no limits yet</source>
        <translation>%1 hat noch keine Grenzen</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>The number to take of each range.</source>
        <translation>Die Zahl, die in jedem Bereich ermittelt wird.</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The signal that is measured.</source>
        <translation>Das Signal, das gemessen wird.</translation>
    </message>
    <message>
        <source>From the level</source>
        <translation>Anfangspegel</translation>
    </message>
    <message>
        <source>Where the step starts. If left out, at the first sample.</source>
        <translation>Wo der Sprung beginnt. Ohne Angabe beim ersten Abtastwert.</translation>
    </message>
    <message>
        <source>To the level</source>
        <translation>Endpegel</translation>
    </message>
    <message>
        <source>Where the step ends. If left out, at the mean of the last tenth of the range.</source>
        <translation>Wo der Sprung endet. Ohne Angabe beim Mittelwert des letzten Zehntels des Bereichs.</translation>
    </message>
    <message>
        <source>How near the signal must stay to its final level, in percent of the step. If left out, 2.</source>
        <translation>Wie nah das Signal an seinem Endwert bleiben muss, in Prozent des Sprungs. Ohne Angabe 2.</translation>
    </message>
    <message>
        <source>In the band</source>
        <translation>Im Band</translation>
    </message>
    <message>
        <source>The lowest and the highest frequency that count, such as [100, 200].</source>
        <translation>Die niedrigste und die höchste Frequenz, die zählen, etwa [100, 200].</translation>
    </message>
    <message>
        <source>Is at least</source>
        <translation>Ist mindestens</translation>
    </message>
    <message>
        <source>The lower limit, with a unit if you like.</source>
        <translation>Die untere Grenze, auf Wunsch mit Einheit.</translation>
    </message>
    <message>
        <source>Is at most</source>
        <translation>Ist höchstens</translation>
    </message>
    <message>
        <source>The upper limit, with a unit if you like. Leave both limits empty to record them.</source>
        <translation>Die obere Grenze, auf Wunsch mit Einheit. Zum Anlernen beide Grenzen leer lassen.</translation>
    </message>
    <message>
        <source>The name under which later steps find the number as a signal.</source>
        <translation>Der Name, unter dem spätere Schritte die Zahl als Signal finden.</translation>
    </message>
    <message>
        <source>Takes one number of each range, such as a rise time or a frequency, and checks it. It can learn its limits.</source>
        <translation>Ermittelt in jedem Bereich eine Zahl, etwa eine Anstiegszeit oder eine Frequenz, und prüft sie. Kann die Grenzen lernen.</translation>
    </message>
    <message>
        <source>Whenever %1, %2</source>
        <translation>Immer wenn %1, dann %2</translation>
    </message>
    <message>
        <source>Whenever %1 for %2 s, %3</source>
        <translation>Immer wenn %1 seit %2 s, dann %3</translation>
    </message>
    <message>
        <source>Whenever</source>
        <translation>Immer wenn</translation>
    </message>
    <message>
        <source>The rule applies as long as this is true.</source>
        <translation>Die Regel gilt, solange dies wahr ist.</translation>
    </message>
    <message>
        <source>Has held for</source>
        <translation>Wahr seit</translation>
    </message>
    <message>
        <source>The rule applies only from this long after the condition turned true.</source>
        <translation>Die Regel gilt erst, wenn die Bedingung schon so lange wahr ist.</translation>
    </message>
    <message>
        <source>What must be true while the rule applies.</source>
        <translation>Was wahr sein muss, solange die Regel gilt.</translation>
    </message>
    <message>
        <source>Except for up to</source>
        <translation>Außer für bis zu</translation>
    </message>
    <message>
        <source>It may be false for up to this long at a time.</source>
        <translation>Darf jeweils bis zu dieser Dauer falsch sein.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Checks that one condition holds whenever another does.</source>
        <translation>Prüft, ob eine Bedingung immer dann gilt, wenn eine andere gilt.</translation>
    </message>
    <message>
        <source>Plot the spectrum of %1</source>
        <translation>Das Spektrum von %1 darstellen</translation>
    </message>
    <message>
        <source>The spectrum of %1 stays below its mask</source>
        <translation>Das Spektrum von %1 bleibt unter seiner Maske</translation>
    </message>
    <message>
        <source> from %1 to %2 Hz</source>
        <translation> von %1 bis %2 Hz</translation>
    </message>
    <message>
        <source>Spectrum of</source>
        <translation>Spektrum von</translation>
    </message>
    <message>
        <source>The signal. Its mean is left out.</source>
        <translation>Das Signal. Sein Mittelwert wird abgezogen.</translation>
    </message>
    <message>
        <source>Stays below</source>
        <translation>Bleibt unter</translation>
    </message>
    <message>
        <source>Points [Hz, amplitude], joined by straight lines. Frequencies outside them are not checked.</source>
        <translation>Punkte [Hz, Amplitude], durch Geraden verbunden. Frequenzen außerhalb werden nicht geprüft.</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>The distance between the lines. Set it if the mask is about noise, which reads higher on wider lines.</source>
        <translation>Der Abstand der Spektrallinien. Angeben, wenn die Maske Rauschen begrenzt, denn das fällt bei breiteren Linien höher aus.</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Plots the amplitude at each frequency, and checks it against a mask.</source>
        <translation>Stellt die Amplitude bei jeder Frequenz dar und prüft sie gegen eine Maske.</translation>
    </message>
    <message>
        <source>&quot;low&quot; must be less than &quot;high&quot;</source>
        <translation>&quot;low&quot; muss kleiner als &quot;high&quot; sein</translation>
    </message>
    <message>
        <source>Damps quick changes, as a Butterworth filter does; the first order is an RC filter. It starts at the first value.</source>
        <translation>Dämpft schnelle Änderungen wie ein Butterworth-Filter; die erste Ordnung ist ein RC-Glied. Beginnt beim ersten Wert.</translation>
    </message>
    <message>
        <source>Removes an offset and slow drift, as a Butterworth filter does; the first order is an RC filter. It starts at 0.</source>
        <translation>Entfernt Offset und langsame Drift wie ein Butterworth-Filter; die erste Ordnung ist ein RC-Glied. Beginnt bei 0.</translation>
    </message>
    <message>
        <source>Band-pass filter</source>
        <translation>Bandpass</translation>
    </message>
    <message>
        <source>Keeps what lies between two frequencies, as a Butterworth filter does. It starts at 0.</source>
        <translation>Lässt wie ein Butterworth-Filter durch, was zwischen zwei Frequenzen liegt. Beginnt bei 0.</translation>
    </message>
    <message>
        <source>Lower cutoff</source>
        <translation>Untere Frequenz</translation>
    </message>
    <message>
        <source>Upper cutoff</source>
        <translation>Obere Frequenz</translation>
    </message>
    <message>
        <source>All of its standard output when it has ended, without the last line end.</source>
        <translation>Seine ganze Standardausgabe, wenn es beendet ist, ohne das letzte Zeilenende.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>A picture to show with the question: PNG, JPEG or SVG. A terminal names its file.</source>
        <translation>Ein Bild, das mit der Frage gezeigt wird: PNG, JPEG oder SVG. Ein Terminal nennt die Datei.</translation>
    </message>
    <message>
        <source>An argument of the function.</source>
        <translation>Ein Argument der Funktion.</translation>
    </message>
    <message>
        <source>A Python file. It is imported once in a run, so it keeps its open instruments.</source>
        <translation>Eine Python-Datei. Sie wird einmal je Lauf importiert und behält daher ihre geöffneten Geräte.</translation>
    </message>
    <message>
        <source>A function in the file, or a method of one of its objects, such as meter.read.</source>
        <translation>Eine Funktion in der Datei oder eine Methode eines ihrer Objekte, etwa meter.read.</translation>
    </message>
    <message>
        <source>The names of the function&apos;s arguments. Each becomes an input.</source>
        <translation>Die Namen der Argumente der Funktion. Jeder wird zu einem Eingang.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>The interpreter: a name in PATH, or a path such as .venv/bin/python.</source>
        <translation>Der Interpreter: ein Name in PATH oder ein Pfad wie .venv/bin/python.</translation>
    </message>
    <message>
        <source>there are two inputs called %1</source>
        <translation>es gibt zwei Eingänge namens %1</translation>
    </message>
    <message>
        <source>Call Python</source>
        <translation>Python aufrufen</translation>
    </message>
    <message>
        <source>Calls a function of your own, such as an instrument&apos;s driver. A failed assert is FAILED, any other exception is an ERROR, and print goes to the log.</source>
        <translation>Ruft eine eigene Funktion auf, etwa den Treiber eines Geräts. Ein fehlgeschlagenes assert ergibt FAILED, jede andere Ausnahme ERROR, und print schreibt ins Protokoll.</translation>
    </message>
    <message>
        <source>What the function returns.</source>
        <translation>Was die Funktion zurückgibt.</translation>
    </message>
    <message>
        <source>It reads the inputs, time and the variables, as in = abs(in) * 2. Smalltalk may keep a value in state.</source>
        <translation>Liest die Eingänge, time und die Variablen, wie in = abs(in) * 2. Smalltalk kann in state einen Wert behalten.</translation>
    </message>
    <message>
        <source>Evaluates a formula or Smalltalk code each time it fires.</source>
        <translation>Wertet bei jeder Ausführung eine Formel oder Smalltalk-Code aus.</translation>
    </message>
    <message>
        <source>a path, or a list of up to %1 paths</source>
        <translation>ein Pfad oder eine Liste von bis zu %1 Pfaden</translation>
    </message>
    <message>
        <source>set send switch power</source>
        <translation>setzen einstellen senden schalten einschalten ausschalten Versorgung</translation>
    </message>
    <message>
        <source>measure read</source>
        <translation>messen Messung lesen</translation>
    </message>
    <message>
        <source>Library %1</source>
        <translation>Bibliothek %1</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, dann %2</translation>
    </message>
    <message>
        <source>Then: drag this to the step that is to run next.</source>
        <translation>Dann: auf den Schritt ziehen, der als Nächstes laufen soll.</translation>
    </message>
    <message>
        <source>This step has no pin for the wire. To run steps in order, drag from the arrow on the header.</source>
        <translation>Dieser Schritt hat keinen Pin für die Verbindung. Um Schritte nacheinander auszuführen, vom Pfeil in der Kopfzeile aus ziehen.</translation>
    </message>
    <message>
        <source>Let go on a step to order the two, or here to add one.</source>
        <translation>Auf einem Schritt loslassen, um ihn danach auszuführen, oder hier, um einen hinzuzufügen.</translation>
    </message>
    <message>
        <source>A library&apos;s diagram can run only other diagrams of that library.</source>
        <translation>Das Diagramm einer Bibliothek kann nur andere Diagramme dieser Bibliothek ausführen.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>For example 10%2 &lt;= %1 &lt;= 20%2, or abs(%1 - 15) &lt; 2. Ctrl+Space lists names and functions. For Smalltalk, delete the =.</source>
        <translation>Zum Beispiel 10%2 &lt;= %1 &lt;= 20%2 oder abs(%1 - 15) &lt; 2. Strg+Leertaste zeigt Namen und Funktionen. Für Smalltalk das = löschen.</translation>
    </message>
    <message>
        <source>%1, from the environment</source>
        <translation>%1, aus der Umgebung</translation>
    </message>
    <message>
        <source>Take a &amp;Secret from the Environment…</source>
        <translation>&amp;Geheimwert aus der Umgebung…</translation>
    </message>
    <message>
        <source>Row %1 has %2, but no unit is known of the signal.</source>
        <translation>Zeile %1 enthält %2, aber vom Signal ist keine Einheit bekannt.</translation>
    </message>
    <message>
        <source>Row %1 has %2: %3.</source>
        <translation>Zeile %1 enthält %2: %3.</translation>
    </message>
    <message>
        <source>Row %1 has &quot;%2&quot;, where a number such as 4.75 belongs.</source>
        <translation>Zeile %1 enthält &quot;%2&quot;, wo eine Zahl wie 4.75 hingehört.</translation>
    </message>
    <message>
        <source>Row %1 is at %2 %3, but the axis begins at 0.</source>
        <translation>Zeile %1 liegt bei %2 %3, aber die Achse beginnt bei 0.</translation>
    </message>
    <message>
        <source>Row %1 is at %2 %3, which is less than the row before.</source>
        <translation>Zeile %1 liegt bei %2 %3 und damit vor der vorigen Zeile.</translation>
    </message>
    <message>
        <source>Row %1 has no limit.</source>
        <translation>Zeile %1 hat keine Grenze.</translation>
    </message>
    <message>
        <source>Copy two columns of numbers for one line, or three for a lower and an upper one.</source>
        <translation>Für eine Linie zwei Zahlenspalten kopieren, für eine untere und eine obere drei.</translation>
    </message>
    <message>
        <source>A mask has two columns: the frequency and the highest amplitude.</source>
        <translation>Eine Maske hat zwei Spalten: die Frequenz und die höchste Amplitude.</translation>
    </message>
    <message>
        <source>The lines need a corner at the time when the signal ends.</source>
        <translation>Die Linien brauchen einen Eckpunkt zu der Zeit, zu der das Signal endet.</translation>
    </message>
    <message>
        <source>The lines may have up to %1 corners.</source>
        <translation>Die Linien dürfen bis zu %1 Eckpunkte haben.</translation>
    </message>
    <message>
        <source>At %1 s the lower line is above the upper one.</source>
        <translation>Bei %1 s liegt die untere Linie über der oberen.</translation>
    </message>
    <message>
        <source>Spectrum Mask</source>
        <translation>Spektralmaske</translation>
    </message>
    <message>
        <source>Limit Lines</source>
        <translation>Grenzlinien</translation>
    </message>
    <message>
        <source>Click to add a corner, drag one to move it, and right-click one to remove it. The wheel zooms, and with Ctrl it zooms the values.</source>
        <translation>Ein Klick fügt einen Eckpunkt hinzu, Ziehen verschiebt ihn, ein Rechtsklick entfernt ihn. Das Mausrad zoomt, mit Strg die Werte.</translation>
    </message>
    <message>
        <source>Type the corners, or paste them. After a run you can also draw them over the curve.</source>
        <translation>Die Eckpunkte eingeben oder einfügen. Nach einem Lauf lassen sie sich auch über die Kurve zeichnen.</translation>
    </message>
    <message>
        <source>The line to draw</source>
        <translation>Die zu zeichnende Linie</translation>
    </message>
    <message>
        <source>Draw the lower line</source>
        <translation>Untere Linie zeichnen</translation>
    </message>
    <message>
        <source>Draw the upper line</source>
        <translation>Obere Linie zeichnen</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Eckpunkte</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Upper</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>&amp;Paste from a Spreadsheet</source>
        <translation>Aus Tabelle &amp;einfügen</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Es wurde nichts eingefügt. %1</translation>
    </message>
    <message>
        <source>Limits by variant</source>
        <translation>Grenzen je Variante</translation>
    </message>
    <message>
        <source>A table in a CSV file can give each variant of a product its own limits. Its cells replace the probes&apos; own, and a spreadsheet can edit it too.</source>
        <translation>Eine Tabelle in einer CSV-Datei kann jeder Variante eines Produkts eigene Grenzen geben. Ihre Zellen ersetzen die Grenzen der Sonden, und sie lässt sich auch in einer Tabellenkalkulation bearbeiten.</translation>
    </message>
    <message>
        <source>Start a Table from the Present Probes…</source>
        <translation>Tabelle aus den jetzigen Sonden anlegen…</translation>
    </message>
    <message>
        <source>Use an Existing Table…</source>
        <translation>Vorhandene Tabelle verwenden…</translation>
    </message>
    <message>
        <source>Add Variant…</source>
        <translation>Variante hinzufügen…</translation>
    </message>
    <message>
        <source>Add Column</source>
        <translation>Spalte hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Table of Limits</source>
        <translation>Grenzwerttabelle</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tabellen (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx)</source>
        <translation>Tabellen (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
    <message>
        <source>Use a Table of Limits</source>
        <translation>Grenzwerttabelle verwenden</translation>
    </message>
    <message>
        <source>%1 is already there. Choose another name, or use it as it is.</source>
        <translation>%1 gibt es schon. Einen anderen Namen wählen oder die Datei unverändert verwenden.</translation>
    </message>
    <message>
        <source>Add Variant</source>
        <translation>Variante hinzufügen</translation>
    </message>
    <message>
        <source>The Selected &amp;Rows</source>
        <translation>Die ausgewählten &amp;Zeilen</translation>
    </message>
    <message>
        <source>The &amp;Column %1</source>
        <translation>Die &amp;Spalte %1</translation>
    </message>
    <message>
        <source>The &amp;Table from This Suite</source>
        <translation>Die &amp;Tabelle aus dieser Suite</translation>
    </message>
    <message>
        <source>Remove the Table of Limits</source>
        <translation>Grenzwerttabelle entfernen</translation>
    </message>
    <message>
        <source>In the Probes</source>
        <translation>In den Sonden</translation>
    </message>
    <message>
        <source>By Variant</source>
        <translation>Je Variante</translation>
    </message>
    <message>
        <source>By Variant: %1</source>
        <translation>Je Variante: %1</translation>
    </message>
    <message>
        <source>The table by variant replaces some of them.</source>
        <translation>Die Tabelle je Variante ersetzt einige davon.</translation>
    </message>
    <message>
        <source>table: %1</source>
        <translation>Tabelle: %1</translation>
    </message>
    <message>
        <source>see %1</source>
        <translation>siehe %1</translation>
    </message>
    <message>
        <source>%1 replaces its %2, by the row that fits each case.</source>
        <translation>%1 ersetzt %2, mit der Zeile, die zum jeweiligen Testfall passt.</translation>
    </message>
    <message>
        <source>Other rows than %1 replace its %2.</source>
        <translation>Andere Zeilen als %1 ersetzen %2.</translation>
    </message>
    <message>
        <source>Replaced by %1: %2.</source>
        <translation>Ersetzt durch %1: %2.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, aus %2</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>Part of the library %1. Saving changes it for every suite that uses it.</source>
        <translation>Teil der Bibliothek %1. Speichern ändert sie für jede Suite, die sie verwendet.</translation>
    </message>
    <message>
        <source>Not used here: the station %1 replaces it.</source>
        <translation>Hier nicht verwendet: Die Station %1 ersetzt es.</translation>
    </message>
    <message>
        <source>Not used here: the station %1 makes it %2.</source>
        <translation>Hier nicht verwendet: Die Station %1 setzt den Wert auf %2.</translation>
    </message>
    <message>
        <source>id, id, …</source>
        <translation>ID, ID, …</translation>
    </message>
    <message>
        <source>Choose a Port</source>
        <translation>Port wählen</translation>
    </message>
    <message>
        <source>No serial port is plugged in</source>
        <translation>Keine serielle Schnittstelle angeschlossen</translation>
    </message>
    <message>
        <source>The cells reach beyond the last column. Copy them with their headings.</source>
        <translation>Die Zellen reichen über die letzte Spalte hinaus. Bitte die Überschriften mitkopieren.</translation>
    </message>
    <message>
        <source>The cells reach beyond the last row.</source>
        <translation>Die Zellen reichen über die letzte Zeile hinaus.</translation>
    </message>
    <message>
        <source>The cells have no column &quot;%1&quot;, so it is not clear which rows they are for.</source>
        <translation>Die Zellen haben keine Spalte &quot;%1&quot;, daher ist unklar, für welche Zeilen sie gelten.</translation>
    </message>
    <message>
        <source>The row &quot;%1&quot; has more cells than there are headings.</source>
        <translation>Die Zeile &quot;%1&quot; hat mehr Zellen, als es Überschriften gibt.</translation>
    </message>
    <message>
        <source>There are two rows for &quot;%1&quot; and the same variant.</source>
        <translation>Es gibt zwei Zeilen für &quot;%1&quot; und dieselbe Variante.</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; names no limit and no variable of the suite.</source>
        <translation>Die Überschrift &quot;%1&quot; nennt weder eine Grenze noch eine Variable der Suite.</translation>
    </message>
    <message>
        <source>Two columns have the heading &quot;%1&quot;.</source>
        <translation>Zwei Spalten haben die Überschrift &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>How they fire</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>%1 Steps</source>
        <translation>%1 Schritte</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Datenverkehr</translation>
    </message>
    <message>
        <source>(Characters of %1 left out: %2)</source>
        <translation>(Ausgelassene Zeichen von %1: %2)</translation>
    </message>
    <message>
        <source>Chosen by the variable</source>
        <translation>Gewählt über die Variable</translation>
    </message>
    <message>
        <source>New variant</source>
        <translation>Neue Variante</translation>
    </message>
    <message>
        <source>A variant needs a name.</source>
        <translation>Eine Variante braucht einen Namen.</translation>
    </message>
    <message>
        <source>The present limits are for</source>
        <translation>Jetzige Grenzen gelten für</translation>
    </message>
    <message>
        <source>Start with the limits of</source>
        <translation>Grenzen übernehmen von</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>All times</source>
        <translation>Gesamte Zeit</translation>
    </message>
    <message>
        <source>All suites</source>
        <translation>Alle Suiten</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Station</translation>
    </message>
    <message>
        <source>All stations</source>
        <translation>Alle Stationen</translation>
    </message>
    <message>
        <source>Last 8 hours</source>
        <translation>Letzte 8 Stunden</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>Last 365 days</source>
        <translation>Letzte 365 Tage</translation>
    </message>
    <message>
        <source>Only runs with NAME=VALUE</source>
        <translation>Nur Läufe mit NAME=WERT</translation>
    </message>
    <message>
        <source>A variable and its value, such as lot=A7. Press Enter.</source>
        <translation>Eine Variable und ihr Wert, etwa lot=A7. Dann die Eingabetaste drücken.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no condition; write NAME=VALUE, such as lot=A7</source>
        <translation>&quot;%1&quot; ist keine Bedingung; die Schreibweise ist NAME=WERT, etwa lot=A7</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Ausbeute</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Count my runs in the yield</source>
        <translation>Meine Läufe zur Ausbeute zählen</translation>
    </message>
    <message>
        <source>For testing real units from the editor. The next runs of the whole, saved suite then count. Otherwise they are kept as trials.</source>
        <translation>Zum Testen echter Prüflinge aus dem Editor. Die nächsten Läufe der ganzen, gespeicherten Suite zählen dann. Sonst werden sie als Probeläufe geführt.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Save the suite, and its runs are kept here.</source>
        <translation>Sobald die Suite gespeichert ist, werden ihre Läufe hier festgehalten.</translation>
    </message>
    <message>
        <source>Runs that still wait in this machine&apos;s spool are left out: %1.</source>
        <translation>Nicht enthalten sind Läufe, die noch im Spool dieses Rechners warten: %1.</translation>
    </message>
    <message>
        <source>The history cannot be shown: %1</source>
        <translation>Die Historie kann nicht angezeigt werden: %1</translation>
    </message>
    <message>
        <source>There are no runs yet. Those from the editor and from the operator&apos;s screen are kept here.</source>
        <translation>Noch keine Läufe. Die aus dem Editor und aus der Bedieneransicht werden hier festgehalten.</translation>
    </message>
    <message>
        <source>%1 on %2, started %3</source>
        <translation>%1 an %2, gestartet %3</translation>
    </message>
    <message>
        <source>Not judged: %1</source>
        <translation>Nicht bewertet: %1</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Seriennr.</translation>
    </message>
    <message>
        <source>Why not judged</source>
        <translation>Warum nicht bewertet</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Zulässig</translation>
    </message>
    <message>
        <source>Type or scan a serial number</source>
        <translation>Seriennummer eingeben oder scannen</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>Seriennummer</translation>
    </message>
    <message>
        <source>No run matches.</source>
        <translation>Kein Lauf passt.</translation>
    </message>
    <message>
        <source>No run has the serial number &quot;%1&quot;.</source>
        <translation>Kein Lauf hat die Seriennummer &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The latest %1 runs</source>
        <translation>Die letzten %1 Läufe</translation>
    </message>
    <message>
        <source>All its runs, whatever the filters</source>
        <translation>Alle Läufe des Prüflings, ungeachtet der Filter</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>With trials</source>
        <translation>Mit Probeläufen</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennwerte</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>Alle Testfälle</translation>
    </message>
    <message>
        <source>No run here has measured a number.</source>
        <translation>Kein Lauf hier hat eine Zahl gemessen.</translation>
    </message>
    <message>
        <source>No alerts.</source>
        <translation>Keine Alarme.</translation>
    </message>
    <message>
        <source>The latest %1 of %2 alerts are listed.</source>
        <translation>Die letzten %1 von %2 Alarmen sind aufgeführt.</translation>
    </message>
    <message>
        <source>Trend of %1</source>
        <translation>Trend von %1</translation>
    </message>
    <message>
        <source>Dashed: control limits. Rings: alerts. A point opens its run.</source>
        <translation>Gestrichelt: Eingriffsgrenzen. Ringe: Alarme. Ein Punkt öffnet seinen Lauf.</translation>
    </message>
    <message>
        <source>Yield by day</source>
        <translation>Ausbeute je Tag</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Units</source>
        <comment>under test</comment>
        <translation>Prüflinge</translation>
    </message>
    <message>
        <source>First pass</source>
        <translation>Erstausbeute</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Endausbeute</translation>
    </message>
    <message>
        <source>Retests</source>
        <translation>Nachtests</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>Failed at the first try</source>
        <translation>Im ersten Versuch ausgefallen</translation>
    </message>
    <message>
        <source>Of all</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>The page Runs says why.</source>
        <translation>Die Seite „Läufe“ nennt den Grund.</translation>
    </message>
    <message>
        <source>No check failed at a first try.</source>
        <translation>Keine Prüfung schlug in einem ersten Versuch fehl.</translation>
    </message>
    <message>
        <source>Units that failed at the first try</source>
        <translation>Im ersten Versuch ausgefallene Prüflinge</translation>
    </message>
    <message>
        <source>the first %1 of %2 checks</source>
        <translation>die ersten %1 von %2 Prüfungen</translation>
    </message>
    <message>
        <source>first pass</source>
        <translation>Erstausbeute</translation>
    </message>
    <message>
        <source>final</source>
        <translation>Endausbeute</translation>
    </message>
    <message>
        <source>the suite has nothing to run</source>
        <translation>die Suite hat nichts auszuführen</translation>
    </message>
    <message>
        <source>This is no serial number for this test. It must match %1</source>
        <translation>Das ist keine Seriennummer für diesen Test. Sie muss zu %1 passen</translation>
    </message>
    <message>
        <source>--%1 takes one name</source>
        <translation>--%1 erwartet einen Namen</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE, not &quot;%1&quot;</source>
        <translation>--set erwartet NAME=WERT, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--set cannot give the serial number, which is scanned for each unit</source>
        <translation>--set kann die Seriennummer nicht vorgeben, sie wird für jeden Prüfling gescannt</translation>
    </message>
    <message>
        <source>--set gives &quot;%1&quot; several values</source>
        <translation>--set gibt &quot;%1&quot; mehrere Werte</translation>
    </message>
    <message>
        <source>Fills the screen for testing unit after unit with the suite FILE. The options below are for this screen.</source>
        <translation>Testet im Vollbild Prüfling für Prüfling mit der Suite FILE. Die folgenden Optionen gelten für diese Ansicht.</translation>
    </message>
    <message>
        <source>The history: an SQLite file, or a postgresql:// address. The editor&apos;s if left out.</source>
        <translation>Die Historie: eine SQLite-Datei oder eine postgresql://-Adresse. Ohne Angabe die des Editors.</translation>
    </message>
    <message>
        <source>A file with devices and variables that replace the suite&apos;s on this bench.</source>
        <translation>Eine Datei mit Geräten und Variablen, die an diesem Prüfplatz die der Suite ersetzen.</translation>
    </message>
    <message>
        <source>Gives a declared variable another value.</source>
        <translation>Gibt einer deklarierten Variablen einen anderen Wert.</translation>
    </message>
    <message>
        <source>Lets a unit pass although the suite skips something, or has a probe switched off.</source>
        <translation>Lässt einen Prüfling bestehen, obwohl die Suite etwas überspringt oder eine Sonde ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>Lets no unit pass whose run has warnings.</source>
        <translation>Lässt keinen Prüfling bestehen, dessen Lauf Warnungen hat.</translation>
    </message>
    <message>
        <source>Writes this for each unit, and replaces none. {serial} in FILE is its number.</source>
        <translation>Schreibt dies für jeden Prüfling und ersetzt nichts. {serial} in FILE ist seine Nummer.</translation>
    </message>
    <message>
        <source>Changes nothing: this screen never replaces a report.</source>
        <translation>Ändert nichts: Diese Ansicht ersetzt nie einen Bericht.</translation>
    </message>
    <message>
        <source>--%1 is only for --operator</source>
        <translation>--%1 gilt nur mit --operator</translation>
    </message>
    <message>
        <source>--operator takes one suite</source>
        <translation>--operator erwartet genau eine Suite</translation>
    </message>
    <message>
        <source>--%1 takes the name of a file</source>
        <translation>--%1 erwartet einen Dateinamen</translation>
    </message>
    <message>
        <source>Serial number or answer</source>
        <translation>Seriennummer oder Antwort</translation>
    </message>
    <message>
        <source>%v of %m cases</source>
        <translation>%v von %m Testfällen</translation>
    </message>
    <message>
        <source>It was scanned during the test of %1.</source>
        <translation>Der Scan kam während des Tests von %1.</translation>
    </message>
    <message>
        <source>NOT READY</source>
        <translation>NICHT BEREIT</translation>
    </message>
    <message>
        <source>The station needs attention.</source>
        <translation>Bitte die Station überprüfen.</translation>
    </message>
    <message>
        <source>NOT TESTED</source>
        <translation>NICHT GETESTET</translation>
    </message>
    <message>
        <source>Scan a unit</source>
        <translation>Prüfling scannen</translation>
    </message>
    <message>
        <source>Scans do not arrive here, since another window has the keyboard.</source>
        <translation>Scans kommen hier nicht an, da ein anderes Fenster den Tastaturfokus hat.</translation>
    </message>
    <message>
        <source>%1 is NOT tested. %2</source>
        <translation>%1 ist NICHT getestet. %2</translation>
    </message>
    <message>
        <source>Answer with the F keys, not with Enter</source>
        <translation>Mit den F-Tasten antworten, nicht mit der Eingabetaste</translation>
    </message>
    <message>
        <source>Esc: stop the test</source>
        <translation>Esc: Test stoppen</translation>
    </message>
    <message>
        <source>Last tested: %1, %2</source>
        <translation>Zuletzt getestet: %1, %2</translation>
    </message>
    <message>
        <source>F8: go on with the suite as it is now</source>
        <translation>F8: mit dem jetzigen Stand der Suite fortfahren</translation>
    </message>
    <message>
        <source>F12: new shift</source>
        <translation>F12: neue Schicht</translation>
    </message>
    <message>
        <source>Ctrl+Q: quit</source>
        <translation>Strg+Q: beenden</translation>
    </message>
    <message>
        <source>Type or scan the answer, then press F1</source>
        <translation>Antwort eingeben oder scannen, dann F1</translation>
    </message>
    <message>
        <source>Scan or type a serial number, then Enter</source>
        <translation>Seriennummer scannen oder eingeben, dann Eingabetaste</translation>
    </message>
    <message>
        <source>Page Down: more</source>
        <translation>Bild ab: mehr</translation>
    </message>
    <message>
        <source>The samples are not saved: %1</source>
        <translation>Die Abtastwerte sind nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>The test has been changed: %1</source>
        <translation>Der Test wurde geändert: %1</translation>
    </message>
    <message>
        <source>The station is not ready.</source>
        <translation>Die Station ist nicht bereit.</translation>
    </message>
    <message>
        <source>The history cannot tell whether this is a retest: %1</source>
        <translation>Die Historie kann nicht sagen, ob dies ein Nachtest ist: %1</translation>
    </message>
    <message>
        <source>The history has a problem, so counts and retests may be incomplete: %1</source>
        <translation>Die Historie hat ein Problem, daher können Stückzahlen und Nachtests unvollständig sein: %1</translation>
    </message>
    <message>
        <source>PASS</source>
        <translation>PASS</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>FAIL</translation>
    </message>
    <message>
        <source>STOPPED</source>
        <translation>GESTOPPT</translation>
    </message>
    <message>
        <source>%1 is not judged</source>
        <translation>%1 ist nicht bewertet</translation>
    </message>
    <message>
        <source>%1 is not judged. The station needs attention.</source>
        <translation>%1 ist nicht bewertet. Bitte die Station überprüfen.</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Wird gestoppt</translation>
    </message>
    <message>
        <source>Testing %1</source>
        <translation>Test von %1</translation>
    </message>
    <message>
        <source>Retesting %1</source>
        <translation>Nachtest von %1</translation>
    </message>
    <message>
        <source>RETEST: this is try %1. The one before was a %2, at %3.</source>
        <translation>NACHTEST: Dies ist Versuch %1. Der vorige ergab %2 (%3).</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Seit %1</translation>
    </message>
    <message>
        <source>Units: %1</source>
        <translation>Prüflinge: %1</translation>
    </message>
    <message>
        <source>Good: %1</source>
        <translation>Gut: %1</translation>
    </message>
    <message>
        <source>First-pass yield: %1</source>
        <translation>Erstausbeute: %1</translation>
    </message>
    <message>
        <source>Retests: %1</source>
        <translation>Nachtests: %1</translation>
    </message>
    <message>
        <source>--%1 %2: there is no variable &quot;%3&quot;%4</source>
        <translation>--%1 %2: es gibt keine Variable &quot;%3&quot;%4</translation>
    </message>
    <message>
        <source>%1 is named for two reports</source>
        <translation>%1 ist für zwei Berichte angegeben</translation>
    </message>
    <message>
        <source>The suite has checked nothing.</source>
        <translation>Die Suite hat nichts geprüft.</translation>
    </message>
    <message>
        <source>Draw or Paste the Limit Lines…</source>
        <translation>Grenzlinien zeichnen oder einfügen…</translation>
    </message>
    <message>
        <source>Both limits</source>
        <translation>Beide Grenzen</translation>
    </message>
    <message>
        <source>such as 80 ± 5 bar, or 5 V ± 2%</source>
        <translation>etwa 80 ± 5 bar oder 5 V ± 2%</translation>
    </message>
    <message>
        <source>Only during</source>
        <translation>Nur während</translation>
    </message>
    <message>
        <source>such as 0 to 10 s</source>
        <translation>etwa 0 to 10 s</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>Nicht angewendet: %1</translation>
    </message>
    <message>
        <source>Change the Time of a Measure</source>
        <translation>Zeitraum einer Messgröße ändern</translation>
    </message>
    <message>
        <source>Add as Step</source>
        <translation>Als Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Command to try</source>
        <translation>Befehl zum Ausprobieren</translation>
    </message>
    <message>
        <source>Try a command, and press Enter</source>
        <translation>Befehl eingeben, dann Eingabetaste</translation>
    </message>
    <message>
        <source>This type of device takes no typed commands.</source>
        <translation>Dieser Gerätetyp nimmt keine eingetippten Befehle an.</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>Warten auf die Antwort…</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>Add a diagram for the step first.</source>
        <translation>Zuerst ein Diagramm für den Schritt hinzufügen.</translation>
    </message>
    <message>
        <source>The command holds a secret from the environment, which is never stored.</source>
        <translation>Der Befehl enthält einen Geheimwert aus der Umgebung, und der wird nie gespeichert.</translation>
    </message>
    <message>
        <source>Added %1 at the end of %2.</source>
        <translation>%1 am Ende von %2 hinzugefügt.</translation>
    </message>
    <message>
        <source>Describe each instrument or bus once. Steps then choose it by its name.</source>
        <translation>Jedes Gerät und jeden Bus einmal beschreiben. Schritte wählen sie dann über den Namen.</translation>
    </message>
    <message>
        <source>Add a Device</source>
        <translation>Gerät hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Try a Command</source>
        <translation>&amp;Befehl ausprobieren</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>deaktiviert</translation>
    </message>
    <message>
        <source>This is the value that was furthest outside its limits.</source>
        <translation>Dieser Wert lag am weitesten außerhalb seiner Grenzen.</translation>
    </message>
    <message>
        <source>This is the value that came nearest to a limit.</source>
        <translation>Dieser Wert kam einer Grenze am nächsten.</translation>
    </message>
    <message>
        <source>within its envelope</source>
        <translation>innerhalb der Hüllkurve</translation>
    </message>
    <message>
        <source>No recording has been checked.</source>
        <translation>Es wurde keine Aufzeichnung geprüft.</translation>
    </message>
    <message>
        <source>Only the suite&apos;s own file was checked: %1</source>
        <translation>Nur die eigene Datei der Suite wurde geprüft: %1</translation>
    </message>
    <message>
        <source>Checked %1</source>
        <translation>%1 geprüft</translation>
    </message>
    <message>
        <source>Checked %1 files in %2</source>
        <translation>%1 Dateien in %2 geprüft</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Also draw the reference, the run that the probe learned from, or one that passed</source>
        <translation>Auch die Referenz zeichnen, den angelernten Lauf oder einen, der bestanden hat</translation>
    </message>
    <message>
        <source>Requirement and its checks</source>
        <translation>Anforderung und ihre Prüfungen</translation>
    </message>
    <message>
        <source>Text or finding</source>
        <translation>Text oder Befund</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Choose a CSV file with the columns id and text. Then give probes, trace steps and cases the ids that they verify, in the field Requirement of their forms.</source>
        <translation>Eine CSV-Datei mit den Spalten id und text wählen. Dann bei Sonden, Analyseschritten und Testfällen im Feld „Anforderung“ die IDs eintragen, die sie nachweisen.</translation>
    </message>
    <message>
        <source>1 check</source>
        <translation>1 Prüfung</translation>
    </message>
    <message>
        <source>%1 checks</source>
        <translation>%1 Prüfungen</translation>
    </message>
    <message>
        <source>no check names it</source>
        <translation>keine Prüfung nennt sie</translation>
    </message>
    <message>
        <source>Requirements that a check names: %1 of %2</source>
        <translation>Von einer Prüfung genannte Anforderungen: %1 von %2</translation>
    </message>
    <message>
        <source>A cell shows the value nearest to its limits, or furthest outside.</source>
        <translation>Eine Zelle zeigt den Wert, der seinen Grenzen am nächsten oder am weitesten außerhalb liegt.</translation>
    </message>
    <message>
        <source>There were edits since the last run.</source>
        <translation>Seit dem letzten Lauf gab es Änderungen.</translation>
    </message>
    <message>
        <source>Press Run, or drop recordings or their folder here to check them.</source>
        <translation>„Ausführen“ drücken oder Aufzeichnungen oder ihren Ordner zum Prüfen hier ablegen.</translation>
    </message>
    <message>
        <source> %1%, about %2 left</source>
        <translation> %1 %, noch etwa %2</translation>
    </message>
    <message>
        <source>the curve is %1</source>
        <translation>die Kurve ist %1</translation>
    </message>
    <message>
        <source>Change Limit</source>
        <translation>Grenze ändern</translation>
    </message>
    <message>
        <source>%1, earlier run</source>
        <translation>%1, früherer Lauf</translation>
    </message>
    <message>
        <source>reference: %1</source>
        <translation>Referenz: %1</translation>
    </message>
    <message>
        <source>The limit was not changed to %1.</source>
        <translation>Die Grenze wurde nicht auf %1 geändert.</translation>
    </message>
    <message>
        <source>Type a number, such as %1.</source>
        <translation>Eine Zahl eingeben, etwa %1.</translation>
    </message>
    <message>
        <source>True all the time.</source>
        <translation>Durchgehend wahr.</translation>
    </message>
    <message>
        <source>Never true.</source>
        <translation>Nie wahr.</translation>
    </message>
    <message>
        <source>True %1% of the time; first true at %2 s, first false at %3 s.</source>
        <translation>%1 % der Zeit wahr; erstmals wahr bei %2 s, erstmals falsch bei %3 s.</translation>
    </message>
    <message>
        <source>Ends with %1.</source>
        <translation>Endet mit %1.</translation>
    </message>
    <message>
        <source>Always %1.</source>
        <translation>Immer %1.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) not finite.</source>
        <translation>
            <numerusform>%n Wert nicht endlich.</numerusform>
            <numerusform>%n Werte nicht endlich.</numerusform>
        </translation>
    </message>
    <message>
        <source>No preview: %1</source>
        <translation>Keine Vorschau: %1</translation>
    </message>
    <message>
        <source>But %1.</source>
        <translation>Aber: %1.</translation>
    </message>
    <message>
        <source>time runs backwards to %1</source>
        <translation>die Zeit springt zurück auf %1</translation>
    </message>
    <message>
        <source>Nothing is changed yet. Escape leaves it as it was.</source>
        <translation>Noch ist nichts geändert. Esc lässt alles, wie es war.</translation>
    </message>
    <message>
        <source>Move Step</source>
        <translation>Schritt verschieben</translation>
    </message>
    <message>
        <source>Change What a Failure Does</source>
        <translation>Verhalten bei Fehlschlag ändern</translation>
    </message>
    <message>
        <source>This probe is a guard, which always ends the run. Its form changes that.</source>
        <translation>Diese Sonde ist ein Wächter und beendet immer den Lauf. Das lässt sich in ihren Eigenschaften ändern.</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht gelaufen</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>Type to add a step. Enter edits a cell. Ctrl+Up and Ctrl+Down move a row.</source>
        <translation>Tippen fügt einen Schritt hinzu. Die Eingabetaste bearbeitet eine Zelle. Strg+Hoch und Strg+Runter verschieben eine Zeile.</translation>
    </message>
    <message>
        <source>An ERROR skips the steps after it, except in a teardown.</source>
        <translation>Nach einem ERROR entfallen die folgenden Schritte, außer in einer Nachbereitung.</translation>
    </message>
    <message>
        <source>Move Up	Ctrl+Up</source>
        <translation>Nach oben	Strg+Hoch</translation>
    </message>
    <message>
        <source>Move Down	Ctrl+Down</source>
        <translation>Nach unten	Strg+Runter</translation>
    </message>
    <message>
        <source>Run After %1</source>
        <translation>Nach %1 ausführen</translation>
    </message>
    <message>
        <source>Move to the Clean-Up</source>
        <translation>Ins Aufräumen verschieben</translation>
    </message>
    <message>
        <source>Add &amp;Limits For</source>
        <translation>&amp;Grenzen hinzufügen für</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>fortfahren</translation>
    </message>
    <message>
        <source>A name of letters, digits and _</source>
        <translation>Ein Name aus Buchstaben, Ziffern und _</translation>
    </message>
    <message>
        <source>Never runs: it waits for itself</source>
        <translation>Läuft nie: wartet auf sich selbst</translation>
    </message>
    <message>
        <source>Only after an ERROR in %1</source>
        <translation>Nur nach einem ERROR in %1</translation>
    </message>
    <message>
        <source>Not ordered: it starts at once, beside the steps above</source>
        <translation>Ohne Reihenfolge: startet sofort, neben den Schritten darüber</translation>
    </message>
    <message>
        <source>After any of %1</source>
        <translation>Nach einem von %1</translation>
    </message>
    <message>
        <source>After all of %1</source>
        <translation>Nach allen von %1</translation>
    </message>
    <message>
        <source>Branch after %1</source>
        <translation>Zweig nach %1</translation>
    </message>
    <message>
        <source>In a loop</source>
        <translation>In einer Schleife</translation>
    </message>
    <message>
        <source>Runs only once, though %1 may give more values</source>
        <translation>Läuft nur einmal, obwohl %1 mehr Werte liefern kann</translation>
    </message>
    <message>
        <source>For each value of %1</source>
        <translation>Für jeden Wert von %1</translation>
    </message>
    <message>
        <source>Type or drag a step here, such as the one that switches the power off</source>
        <translation>Hier einen Schritt eingeben oder ablegen, etwa den, der die Versorgung abschaltet</translation>
    </message>
    <message>
        <source>Type to add a step, such as write, wait or measure</source>
        <translation>Tippen fügt einen Schritt hinzu, etwa schreiben, warten oder messen</translation>
    </message>
    <message>
        <source>end the run</source>
        <translation>Lauf beenden</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>anhalten</translation>
    </message>
    <message>
        <source>Clean-up: always runs, also after a failure, an ERROR or Stop</source>
        <translation>Aufräumen: läuft immer, auch nach Fehlschlag, ERROR oder Stopp</translation>
    </message>
    <message>
        <source>Steps here become the teardown of the cases that run this diagram.</source>
        <translation>Schritte hier werden zur Nachbereitung der Testfälle, die dieses Diagramm ausführen.</translation>
    </message>
    <message>
        <source>These are the steps of the teardown %1.</source>
        <translation>Dies sind die Schritte der Nachbereitung %1.</translation>
    </message>
    <message>
        <source>Step list</source>
        <translation>Schrittliste</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>If it fails</source>
        <translation>Bei Fehlschlag</translation>
    </message>
    <message>
        <source>no limits</source>
        <translation>keine Grenzen</translation>
    </message>
    <message>
        <source>This is from before your last edit.</source>
        <translation>Dies stammt von vor Ihrer letzten Änderung.</translation>
    </message>
    <message>
        <source>Which run of %1 is a good one?</source>
        <translation>Welcher Lauf von %1 ist ein Gutlauf?</translation>
    </message>
    <message>
        <source>Limits from %1</source>
        <translation>Grenzen aus %1</translation>
    </message>
    <message>
        <source>Take care: that run did not pass</source>
        <translation>Vorsicht: Dieser Lauf hat nicht bestanden</translation>
    </message>
    <message>
        <source>Check the &amp;Whole Signal Instead…</source>
        <translation>Stattdessen das &amp;ganze Signal prüfen…</translation>
    </message>
    <message>
        <source>A Formula Holds</source>
        <translation>Eine Formel gilt</translation>
    </message>
    <message>
        <source>A Rule: Whenever, Then</source>
        <translation>Eine Regel: Immer wenn, dann</translation>
    </message>
    <message>
        <source>Rise Time, Frequency or Another Measure</source>
        <translation>Anstiegszeit, Frequenz oder andere Messgröße</translation>
    </message>
    <message>
        <source>The Spectrum</source>
        <translation>Das Spektrum</translation>
    </message>
    <message>
        <source>Limit Lines over Time</source>
        <translation>Grenzlinien über der Zeit</translation>
    </message>
    <message>
        <source>Limit lines need two samples or more.</source>
        <translation>Grenzlinien brauchen mindestens zwei Abtastwerte.</translation>
    </message>
    <message>
        <source>A frame at least every %1 s</source>
        <translation>Mindestens alle %1 s ein Frame</translation>
    </message>
    <message>
        <source>No error frame</source>
        <translation>Kein Error-Frame</translation>
    </message>
    <message>
        <source>Edit Its Limits and Requirement</source>
        <translation>Grenzen und Anforderung bearbeiten</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Messgrößen</translation>
    </message>
    <message>
        <source>Check This Measure</source>
        <translation>Diese Messgröße prüfen</translation>
    </message>
    <message>
        <source>Added the check %1.</source>
        <translation>Prüfung %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>%1, from A to B</source>
        <translation>%1, von A bis B</translation>
    </message>
    <message>
        <source>%1, the whole signal</source>
        <translation>%1, ganzes Signal</translation>
    </message>
    <message>
        <source>%1, in doubt</source>
        <translation>%1, unsicher</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>It cannot be measured here. Set A and B around a stretch that has it</source>
        <translation>Das lässt sich hier nicht messen. A und B um einen Abschnitt setzen, in dem es vorkommt</translation>
    </message>
    <message>
        <source>Below a &amp;Mask…</source>
        <translation>Unter einer &amp;Maske…</translation>
    </message>
    <message>
        <source>DBC files (*.dbc *.DBC)</source>
        <translation>DBC-Dateien (*.dbc *.DBC)</translation>
    </message>
    <message>
        <source>(its frames)</source>
        <translation>(ihre Frames)</translation>
    </message>
    <message>
        <source>%1 is not in the log</source>
        <translation>%1 kommt im Log nicht vor</translation>
    </message>
    <message>
        <source>This is a preview of the first signals. Those that you click replace it.</source>
        <translation>Dies ist eine Vorschau der ersten Signale. Angeklickte Signale ersetzen sie.</translation>
    </message>
    <message>
        <source>Measures and Spectrum</source>
        <translation>Messgrößen und Spektrum</translation>
    </message>
    <message>
        <source>Added the check %1. Run checks this file, and Run on Other Files checks others.</source>
        <translation>Prüfung %1 hinzugefügt. „Ausführen“ prüft diese Datei, „Mit anderen Dateien ausführen“ weitere.</translation>
    </message>
    <message>
        <source>Change the L&amp;imit Lines…</source>
        <translation>&amp;Grenzlinien ändern…</translation>
    </message>
    <message>
        <source>Type the L&amp;imits…</source>
        <translation>&amp;Grenzen eingeben…</translation>
    </message>
    <message>
        <source>Folder or file &amp;name:</source>
        <translation>Ordner- oder Datei&amp;name:</translation>
    </message>
    <message>
        <source>C&amp;hoose This Folder</source>
        <translation>Diesen Ordner &amp;wählen</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>%1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Files chosen: %1</source>
        <translation>Gewählte Dateien: %1</translation>
    </message>
    <message>
        <source>Files in the sub-folders of &quot;%1&quot;: %2</source>
        <translation>Dateien in den Unterordnern von &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>Files in the folder &quot;%1&quot;: %2</source>
        <translation>Dateien im Ordner &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>Files in the folder &quot;%1&quot;: %2. Its sub-folders are left out.</source>
        <translation>Dateien im Ordner &quot;%1&quot;: %2. Seine Unterordner werden ausgelassen.</translation>
    </message>
    <message>
        <source>C&amp;hoose</source>
        <translation>&amp;Wählen</translation>
    </message>
    <message>
        <source>Pick or type a folder, or files. A double-click looks into a folder.</source>
        <translation>Einen Ordner oder Dateien wählen oder eingeben. Ein Doppelklick öffnet einen Ordner.</translation>
    </message>
    <message>
        <source>The image %1 cannot be shown: %2</source>
        <translation>Das Bild %1 kann nicht angezeigt werden: %2</translation>
    </message>
    <message>
        <source>Show as Step List</source>
        <translation>Als Schrittliste zeigen</translation>
    </message>
    <message>
        <source>Show as Canvas</source>
        <translation>Als Arbeitsfläche zeigen</translation>
    </message>
    <message>
        <source>An end-of-line test as a step list, with a library, a console login and a table of limits. The board is a script. Set variant to B to see it fail the limits of the other variant, and load to 30 to make it pass them.</source>
        <translation>Eine Endprüfung als Schrittliste, mit Bibliothek, Konsolen-Login und Grenzwerttabelle. Die Platine ist ein Skript. Mit variant = B verletzt sie die Grenzen der anderen Variante, mit load = 30 hält sie diese ein.</translation>
    </message>
    <message>
        <source>History %1</source>
        <translation>Historie %1</translation>
    </message>
    <message>
        <source>Open History</source>
        <translation>Historie öffnen</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Speicherort</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>A file, or an address such as postgresql://USER@HOST/DATABASE:</source>
        <translation>Eine Datei oder eine Adresse wie postgresql://BENUTZER@HOST/DATENBANK:</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historie</translation>
    </message>
    <message>
        <source>What the probes of %1 have learned is saved in %2, for every suite that uses it.</source>
        <translation>Was die Sonden von %1 gelernt haben, wird in %2 gespeichert, für jede Suite, die diese Bibliothek verwendet.</translation>
    </message>
    <message>
        <source>Add Library</source>
        <translation>Bibliothek hinzufügen</translation>
    </message>
    <message>
        <source>The library was not added.</source>
        <translation>Die Bibliothek wurde nicht hinzugefügt.</translation>
    </message>
    <message>
        <source>Move to Library</source>
        <translation>In Bibliothek verschieben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not moved.</source>
        <translation>&quot;%1&quot; wurde nicht verschoben.</translation>
    </message>
    <message>
        <source>Move to a New or Existing Library</source>
        <translation>In neue oder vorhandene Bibliothek verschieben</translation>
    </message>
    <message>
        <source>Move to Li&amp;brary</source>
        <translation>In Bibliothek &amp;verschieben</translation>
    </message>
    <message>
        <source>New or Other &amp;File…</source>
        <translation>Neue oder andere &amp;Datei…</translation>
    </message>
    <message>
        <source>The library &quot;%1&quot; has unsaved changes.</source>
        <translation>Die Bibliothek &quot;%1&quot; hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Save or undo them first.</source>
        <translation>Bitte zuerst speichern oder rückgängig machen.</translation>
    </message>
    <message>
        <source>Open %1 in a Window of Its Own</source>
        <translation>%1 in eigenem Fenster öffnen</translation>
    </message>
    <message>
        <source>Stop Using the Library %1</source>
        <translation>Bibliothek %1 nicht mehr verwenden</translation>
    </message>
    <message>
        <source>Remove Library</source>
        <translation>Bibliothek entfernen</translation>
    </message>
    <message>
        <source>Add Librar&amp;y…</source>
        <translation>&amp;Bibliothek hinzufügen…</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Another program has changed %1, which has unsaved changes here.</source>
        <translation>Ein anderes Programm hat %1 geändert; hier gibt es dazu ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>The operator&apos;s screen could not be started.</source>
        <translation>Die Bedieneransicht konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>Save and Open the Operator&apos;s Screen</source>
        <translation>Speichern und Bedieneransicht öffnen</translation>
    </message>
    <message>
        <source>Test unit after unit on a full screen, with a scanner and no mouse</source>
        <translation>Prüfling für Prüfling im Vollbild testen, mit Scanner und ohne Maus</translation>
    </message>
    <message>
        <source>Step &amp;List</source>
        <translation>Schritt&amp;liste</translation>
    </message>
    <message>
        <source>Show the diagram as a list of steps with their limits (%1)</source>
        <translation>Das Diagramm als Liste von Schritten mit ihren Grenzen zeigen (%1)</translation>
    </message>
    <message>
        <source>Choose the Good Runs: a Folder or Files</source>
        <translation>Gutläufe wählen: Ordner oder Dateien</translation>
    </message>
    <message>
        <source>Choose What to Check: a Folder or Files</source>
        <translation>Zum Prüfen wählen: Ordner oder Dateien</translation>
    </message>
    <message>
        <source>The folder cannot be used.</source>
        <translation>Der Ordner kann nicht verwendet werden.</translation>
    </message>
    <message>
        <source>Select a check to see its form. Its field Requirement names what it verifies.</source>
        <translation>Eine Prüfung auswählen, um ihre Eigenschaften zu sehen. Das Feld „Anforderung“ nennt, was sie nachweist.</translation>
    </message>
    <message>
        <source>Latest Run</source>
        <translation>Letzter Lauf</translation>
    </message>
    <message>
        <source>See the yield, the trends and all runs of this suite</source>
        <translation>Ausbeute, Trends und alle Läufe dieser Suite ansehen</translation>
    </message>
    <message>
        <source>Check a folder or files that you choose now, without changing the suite</source>
        <translation>Einen Ordner oder Dateien prüfen, die Sie jetzt wählen, ohne die Suite zu ändern</translation>
    </message>
    <message>
        <source>Open &amp;History…</source>
        <translation>H&amp;istorie öffnen…</translation>
    </message>
    <message>
        <source>Other History…</source>
        <translation>Andere Historie…</translation>
    </message>
    <message>
        <source>The station %1 saved it as %2, and there is no such file here.</source>
        <translation>Die Station %1 hat ihn als %2 gespeichert, und diese Datei gibt es hier nicht.</translation>
    </message>
    <message>
        <source>%1 now holds another run.</source>
        <translation>%1 enthält inzwischen einen anderen Lauf.</translation>
    </message>
    <message>
        <source>the environment variable %1</source>
        <translation>die Umgebungsvariable %1</translation>
    </message>
    <message>
        <source>Runs Python code</source>
        <translation>Führt Python-Code aus</translation>
    </message>
    <message>
        <source>Sends a request over the network</source>
        <translation>Sendet eine Anfrage über das Netzwerk</translation>
    </message>
    <message>
        <source>Choose a folder of about ten good recordings, or drop it here. Pinwatch suggests the checks.</source>
        <translation>Einen Ordner mit etwa zehn guten Aufzeichnungen wählen oder hier ablegen. Pinwatch schlägt die Prüfungen vor.</translation>
    </message>
    <message>
        <source>Write a bench test</source>
        <translation>Prüfplatztest schreiben</translation>
    </message>
    <message>
        <source>List the steps: power on, wait, measure with limits, power off.</source>
        <translation>Schritte auflisten: einschalten, warten, mit Grenzen messen, ausschalten.</translation>
    </message>
    <message>
        <source>Station files (*.yaml *.yml)</source>
        <translation>Stationsdateien (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>It replaces nothing in this suite.</source>
        <translation>Sie ersetzt nichts in dieser Suite.</translation>
    </message>
    <message>
        <source>It replaces %1.</source>
        <translation>Sie ersetzt %1.</translation>
    </message>
    <message>
        <source>&amp;Edit the Station…</source>
        <translation>Station &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Choose a Station File…</source>
        <translation>Stationsdatei &amp;wählen…</translation>
    </message>
    <message>
        <source>Choose a Station File</source>
        <translation>Stationsdatei wählen</translation>
    </message>
    <message>
        <source>&amp;New Station File…</source>
        <translation>&amp;Neue Stationsdatei…</translation>
    </message>
    <message>
        <source>New Station File</source>
        <translation>Neue Stationsdatei</translation>
    </message>
    <message>
        <source>&amp;Use No Station</source>
        <translation>&amp;Keine Station verwenden</translation>
    </message>
    <message>
        <source>Station: %1</source>
        <translation>Station: %1</translation>
    </message>
    <message>
        <source>Station %1</source>
        <translation>Station %1</translation>
    </message>
    <message>
        <source>On this machine, these devices and variables replace those of the same name in every suite.</source>
        <translation>Auf diesem Rechner ersetzen diese Geräte und Variablen die gleichnamigen in jeder Suite.</translation>
    </message>
    <message>
        <source>A comment lost its place in the file.</source>
        <translation>Ein Kommentar hat seinen Platz in der Datei verloren.</translation>
    </message>
    <message>
        <source>The earlier text is kept as %1.</source>
        <translation>Der frühere Text bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The station was not saved.</source>
        <translation>Die Station wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Select a device or a variable to set it up.</source>
        <translation>Ein Gerät oder eine Variable zum Einrichten auswählen.</translation>
    </message>
    <message>
        <source>Take from the Suite</source>
        <translation>Aus der Suite übernehmen</translation>
    </message>
    <message>
        <source>The suite has nothing more</source>
        <translation>Die Suite hat nichts weiter</translation>
    </message>
    <message>
        <source>Use and Check Other &amp;Files…</source>
        <translation>Übernehmen, andere &amp;Dateien prüfen…</translation>
    </message>
    <message>
        <source>%1 checks from %2 runs. Not all of these are alike, so faults may pass: see below.</source>
        <translation>%1 Prüfungen aus %2 Läufen. Nicht alle Läufe ähneln einander, daher können Fehler unentdeckt bleiben: siehe unten.</translation>
    </message>
    <message>
        <source>&amp;Leave Out %1</source>
        <translation>%1 &amp;weglassen</translation>
    </message>
    <message>
        <source>&amp;Leave Out the %1 Unusual Runs</source>
        <translation>Die %1 auffälligen Läufe &amp;weglassen</translation>
    </message>
    <message>
        <source>the address of the history is faulty: %1. Write postgresql://USER@HOST:PORT/DATABASE, or the path of a file</source>
        <translation>die Adresse der Historie ist fehlerhaft: %1. Die Schreibweise ist postgresql://BENUTZER@HOST:PORT/DATENBANK oder der Pfad einer Datei</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>sie ist leer</translation>
    </message>
    <message>
        <source>it does not begin with postgresql://</source>
        <translation>sie beginnt nicht mit postgresql://</translation>
    </message>
    <message>
        <source>it has an option that PostgreSQL does not know</source>
        <translation>sie hat eine Option, die PostgreSQL nicht kennt</translation>
    </message>
    <message>
        <source>its port is not a number</source>
        <translation>ihr Port ist keine Zahl</translation>
    </message>
    <message>
        <source>the file is not a history of Pinwatch</source>
        <translation>die Datei ist keine Pinwatch-Historie</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>ihr Ordner existiert nicht</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>Qt&apos;s driver for it is missing; on Debian, install %1</source>
        <translation>der Qt-Treiber dafür fehlt; unter Debian %1 installieren</translation>
    </message>
    <message>
        <source>it has not answered for %1 s</source>
        <translation>sie antwortet seit %1 s nicht</translation>
    </message>
    <message>
        <source>it has no run %1</source>
        <translation>sie enthält keinen Lauf %1</translation>
    </message>
    <message>
        <source>it holds no history of Pinwatch</source>
        <translation>sie enthält keine Pinwatch-Historie</translation>
    </message>
    <message>
        <source>it was made by a newer Pinwatch: it has version %1, and this one knows up to %2</source>
        <translation>sie stammt von einem neueren Pinwatch: Sie hat Version %1, dieses kennt Versionen bis %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no time; write 2026-03-01, 2026-03-01T08:00, 2026-03-01T08:00+01:00, today, 8h or 7d</source>
        <translation>&quot;%1&quot; ist keine Zeitangabe; möglich sind 2026-03-01, 2026-03-01T08:00, 2026-03-01T08:00+01:00, today, 8h oder 7d</translation>
    </message>
    <message>
        <source>no run has a variable &quot;%1&quot;%2</source>
        <translation>kein Lauf hat eine Variable &quot;%1&quot;%2</translation>
    </message>
    <message>
        <source>no run is of the suite &quot;%1&quot;%2</source>
        <translation>kein Lauf gehört zur Suite &quot;%1&quot;%2</translation>
    </message>
    <message>
        <source>no run is from the station &quot;%1&quot;%2</source>
        <translation>kein Lauf stammt von der Station &quot;%1&quot;%2</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>die Datei ist beschädigt</translation>
    </message>
    <message>
        <source>it is from a newer Pinwatch</source>
        <translation>die Datei stammt von einem neueren Pinwatch</translation>
    </message>
    <message>
        <source>the run in %1 cannot be added: %2</source>
        <translation>der Lauf in %1 kann nicht hinzugefügt werden: %2</translation>
    </message>
    <message>
        <source>the run is not in the history %1 (%2), and cannot wait in the spool (%3)</source>
        <translation>der Lauf ist nicht in der Historie %1 (%2) und kann nicht im Spool warten (%3)</translation>
    </message>
    <message>
        <source>cannot add to the history %1: %2. The run waits in the spool %3, and the next run that reaches the history delivers it</source>
        <translation>in die Historie %1 kann nicht geschrieben werden: %2. Der Lauf wartet im Spool %3, und der nächste Lauf, der die Historie erreicht, trägt ihn nach</translation>
    </message>
    <message>
        <source>no run has a check &quot;%1&quot;%2</source>
        <translation>kein Lauf hat eine Prüfung &quot;%1&quot;%2</translation>
    </message>
    <message>
        <source>no run has the check &quot;%1&quot; in a case &quot;%2&quot;%3</source>
        <translation>kein Lauf hat die Prüfung &quot;%1&quot; in einem Testfall &quot;%2&quot;%3</translation>
    </message>
    <message>
        <source>Its limits are no fixed interval to stay in, so there is no Cpk or Ppk.</source>
        <translation>Die Grenzen sind kein festes einzuhaltendes Intervall, daher gibt es weder Cpk noch Ppk.</translation>
    </message>
    <message>
        <source>Its cases have different limits, and these are those of &quot;%1&quot;. Choose one case.</source>
        <translation>Die Testfälle haben verschiedene Grenzen; dies sind die von &quot;%1&quot;. Bitte einen Testfall wählen.</translation>
    </message>
    <message>
        <source>Values with and without the unit %1 are taken to be alike.</source>
        <translation>Werte mit und ohne die Einheit %1 gelten als gleichartig.</translation>
    </message>
    <message>
        <source>Converted from %1 to %2: %3.</source>
        <translation>Von %1 in %2 umgerechnet: %3.</translation>
    </message>
    <message>
        <source>Left out, since %1 cannot be converted to %2: %3.</source>
        <translation>Ausgelassen, da sich %1 nicht in %2 umrechnen lässt: %3.</translation>
    </message>
    <message>
        <source>%1 unit: %2 passed at the first try, %3 in the end.</source>
        <translation>%1 Prüfling: %2 im ersten Versuch bestanden, %3 am Ende.</translation>
    </message>
    <message>
        <source>%1 units: %2 passed at the first try, %3 in the end.</source>
        <translation>%1 Prüflinge: %2 im ersten Versuch bestanden, %3 am Ende.</translation>
    </message>
    <message>
        <source>Retests: %1.</source>
        <translation>Nachtests: %1.</translation>
    </message>
    <message>
        <source>Runs not judged: %1.</source>
        <translation>Nicht bewertete Läufe: %1.</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Control limits</source>
        <translation>Eingriffsgrenzen</translation>
    </message>
    <message>
        <source>Sigma within</source>
        <translation>Sigma innerhalb</translation>
    </message>
    <message>
        <source>Sigma overall</source>
        <translation>Sigma gesamt</translation>
    </message>
    <message>
        <source>above the upper control limit</source>
        <translation>über der oberen Eingriffsgrenze</translation>
    </message>
    <message>
        <source>below the lower control limit</source>
        <translation>unter der unteren Eingriffsgrenze</translation>
    </message>
    <message>
        <source>nine in a row above the mean</source>
        <translation>neun in Folge über dem Mittelwert</translation>
    </message>
    <message>
        <source>nine in a row below the mean</source>
        <translation>neun in Folge unter dem Mittelwert</translation>
    </message>
    <message>
        <source>six in a row rising</source>
        <translation>sechs in Folge steigend</translation>
    </message>
    <message>
        <source>six in a row falling</source>
        <translation>sechs in Folge fallend</translation>
    </message>
    <message>
        <source>point %1 of &quot;mask&quot; has %2, but the signal has no unit</source>
        <translation>Punkt %1 von &quot;mask&quot; enthält %2, aber das Signal hat keine Einheit</translation>
    </message>
    <message>
        <source>point %1 of &quot;mask&quot; has %2: %3</source>
        <translation>Punkt %1 von &quot;mask&quot; enthält %2: %3</translation>
    </message>
    <message>
        <source>point %1 of &quot;mask&quot; has %2, where a number of 0 or more belongs</source>
        <translation>Punkt %1 von &quot;mask&quot; enthält %2, wo eine Zahl ab 0 hingehört</translation>
    </message>
    <message>
        <source>point %1 of &quot;mask&quot; must be [frequency, amplitude], not %2</source>
        <translation>Punkt %1 von &quot;mask&quot; muss [Frequenz, Amplitude] sein, nicht %2</translation>
    </message>
    <message>
        <source>the frequencies of &quot;mask&quot; must not fall, but do at point %1</source>
        <translation>die Frequenzen von &quot;mask&quot; dürfen nicht fallen, tun es aber bei Punkt %1</translation>
    </message>
    <message>
        <source>&quot;mask&quot; needs points at two frequencies or more</source>
        <translation>&quot;mask&quot; braucht Punkte bei mindestens zwei Frequenzen</translation>
    </message>
    <message>
        <source>Peak to peak</source>
        <translation>Spitze-Spitze</translation>
    </message>
    <message>
        <source>Rise time</source>
        <translation>Anstiegszeit</translation>
    </message>
    <message>
        <source>Fall time</source>
        <translation>Abfallzeit</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>Überschwingen</translation>
    </message>
    <message>
        <source>Settling time</source>
        <translation>Einschwingzeit</translation>
    </message>
    <message>
        <source>Duty cycle</source>
        <translation>Tastgrad</translation>
    </message>
    <message>
        <source>RMS in a band</source>
        <translation>Effektivwert im Band</translation>
    </message>
    <message>
        <source>Peak frequency</source>
        <translation>Stärkste Frequenz</translation>
    </message>
    <message>
        <source>Harmonic distortion</source>
        <translation>Klirrfaktor (THD)</translation>
    </message>
    <message>
        <source>changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>%1 of %2 values are left out: %3 had no number for them</source>
        <translation>%1 von %2 Werten sind ausgelassen: %3 hatte für sie keine Zahl</translation>
    </message>
    <message>
        <source>not against %1, which had no numbers</source>
        <translation>nicht über %1 aufgetragen, da dort keine Zahlen kamen</translation>
    </message>
    <message>
        <source>not reached in this run</source>
        <translation>in diesem Lauf nicht erreicht</translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>ausgeschaltet</translation>
    </message>
    <message>
        <source>recording, not checking</source>
        <translation>lernt an, prüft nicht</translation>
    </message>
    <message>
        <source>the trigger never fired</source>
        <translation>der Trigger hat nie ausgelöst</translation>
    </message>
    <message>
        <source>a step around it ended in ERROR</source>
        <translation>ein umgebender Schritt endete mit ERROR</translation>
    </message>
    <message>
        <source>expected to fail</source>
        <translation>Fehlschlag erwartet</translation>
    </message>
    <message>
        <source>judged nothing</source>
        <translation>hat nichts bewertet</translation>
    </message>
    <message>
        <source>%1 in %2 cases</source>
        <translation>%1 in %2 Testfällen</translation>
    </message>
    <message>
        <source>%1 (%2, the worst of %3 cases)</source>
        <translation>%1 (%2, der schlechteste von %3 Testfällen)</translation>
    </message>
    <message>
        <source>%1; no verdict in %2 of %3 cases: %4</source>
        <translation>%1; kein Urteil in %2 von %3 Testfällen: %4</translation>
    </message>
    <message>
        <source>not covered</source>
        <translation>nicht abgedeckt</translation>
    </message>
    <message>
        <source>covered in part</source>
        <translation>teilweise abgedeckt</translation>
    </message>
    <message>
        <source>%1 covered in part</source>
        <translation>%1 teilweise abgedeckt</translation>
    </message>
    <message>
        <source>%1 not covered</source>
        <translation>%1 nicht abgedeckt</translation>
    </message>
    <message>
        <source>%1 requirement: %2</source>
        <translation>%1 Anforderung: %2</translation>
    </message>
    <message>
        <source>%1 requirements: %2</source>
        <translation>%1 Anforderungen: %2</translation>
    </message>
    <message>
        <source>This is shard %1 of %2; the other shards may find worse.</source>
        <translation>Dies ist Shard %1 von %2; die anderen Shards können Schlechteres finden.</translation>
    </message>
    <message>
        <source>Only some cases were chosen; the others may find worse.</source>
        <translation>Nur einige Testfälle wurden gewählt; die anderen können Schlechteres finden.</translation>
    </message>
    <message>
        <source>A condition is true for each value.</source>
        <translation>Eine Bedingung ist für jeden Wert wahr.</translation>
    </message>
    <message>
        <source>It reads value, time, index and the variables, as in = abs(value) &lt; 5 V.</source>
        <translation>Liest value, time, index und die Variablen, wie in = abs(value) &lt; 5 V.</translation>
    </message>
    <message>
        <source>A condition on all values so far is true after each one.</source>
        <translation>Eine Bedingung über alle bisherigen Werte ist nach jedem Wert wahr.</translation>
    </message>
    <message>
        <source>%1 holds only folders of folders. Choose one that is nearer to the recordings.</source>
        <translation>%1 enthält nur Ordner mit Ordnern. Bitte einen wählen, der näher an den Aufzeichnungen liegt.</translation>
    </message>
    <message>
        <source>%1 holds only sub-folders, such as &quot;%2&quot;. Choose those whose runs are all good.</source>
        <translation>%1 enthält nur Unterordner, etwa &quot;%2&quot;. Bitte die wählen, deren Läufe alle gut sind.</translation>
    </message>
    <message>
        <source>There is no recording in %1.</source>
        <translation>In %1 gibt es keine Aufzeichnung.</translation>
    </message>
    <message>
        <source>Left alone, because their limits are in %1</source>
        <translation>Unverändert, weil ihre Grenzen in %1 stehen</translation>
    </message>
    <message>
        <source>Left alone unless they are chosen, because other suites may share their library</source>
        <translation>Unverändert, sofern nicht ausgewählt, weil andere Suiten ihre Bibliothek mitverwenden können</translation>
    </message>
    <message>
        <source>Left alone, because a copy of the suite has no place for a library&apos;s limits</source>
        <translation>Unverändert, weil eine Kopie der Suite keinen Platz für die Grenzen einer Bibliothek hat</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are one probe of %3, which can keep only one set of limits; record just one of them, or give each its own in a table of limits</source>
        <translation>&quot;%1&quot; und &quot;%2&quot; sind dieselbe Sonde von %3, die nur einen Satz Grenzen behalten kann; nur eine davon anlernen oder jeder in einer Grenzwerttabelle eigene geben</translation>
    </message>
    <message>
        <source> (if this is a formula, begin it with &quot;=&quot;)</source>
        <translation> (eine Formel muss mit &quot;=&quot; beginnen)</translation>
    </message>
    <message>
        <source>an operator</source>
        <translation>ein Operator</translation>
    </message>
    <message>
        <source>this lacks its closing %1</source>
        <translation>hier fehlt das schließende %1</translation>
    </message>
    <message>
        <source>expected %1, but the formula ends</source>
        <translation>erwartet wird %1, aber die Formel endet</translation>
    </message>
    <message>
        <source>a list such as (1, 2) after &quot;in&quot;</source>
        <translation>eine Liste wie (1, 2) nach &quot;in&quot;</translation>
    </message>
    <message>
        <source>&quot;+-&quot; subtracts; for a tolerance, write abs(x - 80) &lt;= 5</source>
        <translation>&quot;+-&quot; subtrahiert; für eine Toleranz abs(x - 80) &lt;= 5 schreiben</translation>
    </message>
    <message>
        <source>&quot;%&quot; is a unit only after a number, and the remainder only before a number, a name or &quot;(&quot;</source>
        <translation>&quot;%&quot; ist nur nach einer Zahl eine Einheit und nur vor einer Zahl, einem Namen oder &quot;(&quot; der Divisionsrest</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no unit; to multiply, write &quot;*&quot;</source>
        <translation>&quot;%1&quot; ist keine Einheit; zum Multiplizieren &quot;*&quot; schreiben</translation>
    </message>
    <message>
        <source>a unit</source>
        <translation>eine Einheit</translation>
    </message>
    <message>
        <source>an operator or &quot;)&quot;</source>
        <translation>ein Operator oder &quot;)&quot;</translation>
    </message>
    <message>
        <source>this comma separates two values; put a blank after it, or write a decimal point if they are one number</source>
        <translation>dieses Komma trennt zwei Werte; ein Leerzeichen dahinter setzen oder, wenn es eine einzige Zahl ist, einen Dezimalpunkt schreiben</translation>
    </message>
    <message>
        <source>%1 takes two or more values</source>
        <translation>%1 erwartet mindestens zwei Werte</translation>
    </message>
    <message>
        <source>%1 is written as %2</source>
        <translation>die Schreibweise von %1 ist %2</translation>
    </message>
    <message>
        <source>; over time, write %1(signal)</source>
        <translation>; über die Zeit heißt es %1(Signal)</translation>
    </message>
    <message>
        <source>write &quot;%1&quot; in place of &quot;%2&quot;</source>
        <translation>&quot;%1&quot; statt &quot;%2&quot; schreiben</translation>
    </message>
    <message>
        <source>there is no &quot;%1&quot;; for 80 %1 5, write abs(x - 80) &lt;= 5 or 75 &lt;= x &lt;= 85</source>
        <translation>&quot;%1&quot; gibt es nicht; für 80 %1 5 bitte abs(x - 80) &lt;= 5 oder 75 &lt;= x &lt;= 85 schreiben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a typographic dash; write the minus sign of the keyboard, &quot;-&quot;</source>
        <translation>&quot;%1&quot; ist ein typografischer Strich; das Minuszeichen der Tastatur schreiben, &quot;-&quot;</translation>
    </message>
    <message>
        <source>%1 is a typographic quote; put text between straight ones, as in &quot;idle&quot;</source>
        <translation>%1 ist ein typografisches Anführungszeichen; Text gehört zwischen gerade, wie in &quot;idle&quot;</translation>
    </message>
    <message>
        <source>a formula has only round brackets; write a range as 1 &lt;= x &lt;= 5, and choices as x in (1, 2)</source>
        <translation>eine Formel hat nur runde Klammern; einen Bereich als 1 &lt;= x &lt;= 5 schreiben, eine Auswahl als x in (1, 2)</translation>
    </message>
    <message>
        <source>to choose between two values, write if(condition, a, b); Smalltalk code has no leading &quot;=&quot;</source>
        <translation>für die Wahl zwischen zwei Werten if(Bedingung, a, b) schreiben; Smalltalk-Code hat kein führendes &quot;=&quot;</translation>
    </message>
    <message>
        <source>a formula cannot assign; that takes Smalltalk, which has no leading &quot;=&quot;</source>
        <translation>eine Formel kann nichts zuweisen; das geht nur in Smalltalk, ohne führendes &quot;=&quot;</translation>
    </message>
    <message>
        <source>to divide and round down, write floor(a / b)</source>
        <translation>zum Dividieren mit Abrunden floor(a / b) schreiben</translation>
    </message>
    <message>
        <source>write a range as 1 &lt;= x &lt;= 5</source>
        <translation>einen Bereich als 1 &lt;= x &lt;= 5 schreiben</translation>
    </message>
    <message>
        <source>write numbers with a decimal point and without separators, as in 4.75 and 1000</source>
        <translation>Zahlen mit Dezimalpunkt und ohne Trennzeichen schreiben, wie 4.75 und 1000</translation>
    </message>
    <message>
        <source>put a name with a dot into backticks, as in `motor.speed`</source>
        <translation>ein Name mit Punkt gehört in Backticks, wie `motor.speed`</translation>
    </message>
    <message>
        <source>an operator is missing before &quot;%1&quot;; a name with blanks goes into backticks, and a unit only after a number</source>
        <translation>vor &quot;%1&quot; fehlt ein Operator; ein Name mit Leerzeichen gehört in Backticks, eine Einheit nur hinter eine Zahl</translation>
    </message>
    <message>
        <source>an operator is missing; to multiply, write &quot;*&quot;</source>
        <translation>ein Operator fehlt; zum Multiplizieren &quot;*&quot; schreiben</translation>
    </message>
    <message>
        <source>unknown function &quot;%1&quot;</source>
        <translation>unbekannte Funktion &quot;%1&quot;</translation>
    </message>
    <message>
        <source>; write ln or log10</source>
        <translation>; bitte ln oder log10 schreiben</translation>
    </message>
    <message>
        <source>; write a %1 b</source>
        <translation>; bitte a %1 b schreiben</translation>
    </message>
    <message>
        <source>; to multiply, write &quot;*&quot;</source>
        <translation>; zum Multiplizieren &quot;*&quot; schreiben</translation>
    </message>
    <message>
        <source>; there are %1</source>
        <translation>; es gibt %1</translation>
    </message>
    <message>
        <source>this variable is no list</source>
        <translation>diese Variable ist keine Liste</translation>
    </message>
    <message>
        <source>%1 works only on the signals of an analysis</source>
        <translation>%1 gilt nur für die Signale einer Analyse</translation>
    </message>
    <message>
        <source>%1 takes the name of a signal; store what it is to work on with a calculation first</source>
        <translation>%1 erwartet den Namen eines Signals; das Argument zuerst mit einer Berechnung speichern</translation>
    </message>
    <message>
        <source>%1 takes a signal, but &quot;%2&quot; is a variable</source>
        <translation>%1 erwartet ein Signal, aber &quot;%2&quot; ist eine Variable</translation>
    </message>
    <message>
        <source>bits are counted from 0</source>
        <translation>Bits werden ab 0 gezählt</translation>
    </message>
    <message>
        <source>%1 is in %2, but %3 has no unit</source>
        <translation>%1 hat die Einheit %2, aber %3 hat keine</translation>
    </message>
    <message>
        <source>; compare a ratio with a plain number, such as 0.05</source>
        <translation>; ein Verhältnis mit einer reinen Zahl vergleichen, etwa 0.05</translation>
    </message>
    <message>
        <source>%1 is in %2, but %3 has no unit, so that %4 cannot be converted; write a plain number in its place</source>
        <translation>%1 hat die Einheit %2, aber %3 hat keine, daher lässt sich %4 nicht umrechnen; stattdessen eine reine Zahl schreiben</translation>
    </message>
    <message>
        <source>%1 is in %, so the percentage in %2 could mean two things; write a plain factor</source>
        <translation>%1 hat die Einheit %, daher ist die Prozentangabe in %2 zweideutig; einen reinen Faktor schreiben</translation>
    </message>
    <message>
        <source>%1 does not fit %2: %3</source>
        <translation>%1 passt nicht zu %2: %3</translation>
    </message>
    <message>
        <source>; to divide, put blanks around the /</source>
        <translation>; zum Dividieren Leerzeichen um das / setzen</translation>
    </message>
    <message>
        <source>a number without a unit in %1 could be in %2 or in %3; give it one</source>
        <translation>eine Zahl ohne Einheit in %1 kann in %2 oder in %3 gemeint sein; bitte die Einheit angeben</translation>
    </message>
    <message>
        <source>%1 is no angle: %2</source>
        <translation>%1 ist kein Winkel: %2</translation>
    </message>
    <message>
        <source>the unit &quot;%1&quot; is unknown or has several meanings, and would be ignored here</source>
        <translation>die Einheit &quot;%1&quot; ist unbekannt oder mehrdeutig und würde hier ignoriert</translation>
    </message>
    <message>
        <source>x without its sign</source>
        <translation>Der Betrag von x</translation>
    </message>
    <message>
        <source>The least of them</source>
        <translation>Der kleinste der Werte</translation>
    </message>
    <message>
        <source>The greatest of them</source>
        <translation>Der größte der Werte</translation>
    </message>
    <message>
        <source>The integer at or below x</source>
        <translation>x, auf eine ganze Zahl abgerundet</translation>
    </message>
    <message>
        <source>The integer at or above x</source>
        <translation>x, auf eine ganze Zahl aufgerundet</translation>
    </message>
    <message>
        <source>Whether x is NaN</source>
        <translation>Ob x NaN ist</translation>
    </message>
    <message>
        <source>a if the condition is true, else b</source>
        <translation>a, wenn die Bedingung wahr ist, sonst b</translation>
    </message>
    <message>
        <source>Bit n of x, as 0 or 1; the lowest is bit 0</source>
        <translation>Bit n von x, als 0 oder 1; das niedrigste ist Bit 0</translation>
    </message>
    <message>
        <source>Its value at the start of the range</source>
        <translation>Sein Wert am Anfang des Bereichs</translation>
    </message>
    <message>
        <source>Its lowest value in the range</source>
        <translation>Sein kleinster Wert im Bereich</translation>
    </message>
    <message>
        <source>Its highest value in the range</source>
        <translation>Sein größter Wert im Bereich</translation>
    </message>
    <message>
        <source>The mean of its samples in the range</source>
        <translation>Der Mittelwert seiner Abtastwerte im Bereich</translation>
    </message>
    <message>
        <source>Its value at the point before</source>
        <translation>Sein Wert am vorigen Punkt</translation>
    </message>
    <message>
        <source>Signals and messages of the database that %1 lacks will not be checked: %2.</source>
        <translation>Signale und Botschaften der Datenbasis, die in %1 fehlen, werden nicht geprüft: %2.</translation>
    </message>
    <message>
        <source>Error frames will not be checked, as a good run has some.</source>
        <translation>Error-Frames werden nicht geprüft, da ein Gutlauf welche enthält.</translation>
    </message>
    <message>
        <source>There must be no error frame</source>
        <translation>Es darf keinen Error-Frame geben</translation>
    </message>
    <message>
        <source>%1 must keep coming</source>
        <translation>%1 darf nicht ausbleiben</translation>
    </message>
    <message>
        <source>%1 comes at least every %2 s</source>
        <translation>%1 kommt mindestens alle %2 s</translation>
    </message>
    <message>
        <source>An unusual run widens the limits, so that faults like it pass. Look at it: if it is good, add more good runs; if not, leave it out.</source>
        <translation>Ein auffälliger Lauf erweitert die Grenzen, sodass ähnliche Fehler unentdeckt bleiben. Bitte ansehen: Ist er gut, weitere Gutläufe hinzufügen; sonst weglassen.</translation>
    </message>
    <message>
        <source>%1 takes its values from %2, so it must stay below that.</source>
        <translation>%1 bezieht seine Werte von %2 und muss daher darunter bleiben.</translation>
    </message>
    <message>
        <source>There, %1 would wait for itself and never run.</source>
        <translation>Dort würde %1 auf sich selbst warten und nie laufen.</translation>
    </message>
    <message>
        <source>That would change how often %1 runs.</source>
        <translation>Das würde ändern, wie oft %1 läuft.</translation>
    </message>
    <message>
        <source>Then %1 would no longer wait for %2. Move the steps that repeat together.</source>
        <translation>Dann würde %1 nicht mehr auf %2 warten. Die Schritte, die sich wiederholen, gemeinsam verschieben.</translation>
    </message>
    <message>
        <source>%1 cannot wait for %2, because they do not run equally often.</source>
        <translation>%1 kann nicht auf %2 warten, weil beide nicht gleich oft laufen.</translation>
    </message>
    <message>
        <source>%1 is wired to %2, and no wire leads into another diagram.</source>
        <translation>%1 ist mit %2 verbunden, und keine Verbindung führt in ein anderes Diagramm.</translation>
    </message>
    <message>
        <source>%1 runs in the background, and may never be done.</source>
        <translation>%1 läuft im Hintergrund und wird vielleicht nie fertig.</translation>
    </message>
    <message>
        <source>Serial numbers</source>
        <translation>Seriennummern</translation>
    </message>
    <message>
        <source>A regular expression that a whole serial number must match at the operator&apos;s screen.</source>
        <translation>Ein regulärer Ausdruck, zu dem in der Bedieneransicht die ganze Seriennummer passen muss.</translation>
    </message>
    <message>
        <source>Plot against</source>
        <translation>Auftragen über</translation>
    </message>
    <message>
        <source>Of a probe on a pin: another pin, as step.pin, whose values take the place of the time in its plots and exports.</source>
        <translation>Bei einer Sonde an einem Pin: ein anderer Pin, als schritt.pin, dessen Werte in ihren Plots und Exporten an die Stelle der Zeit treten.</translation>
    </message>
    <message>
        <source>A table whose cells replace the limits of probes.</source>
        <translation>Eine Tabelle, deren Zellen die Grenzen von Sonden ersetzen.</translation>
    </message>
    <message>
        <source>Such as windows-1252, if the table is not in UTF-8 and has no byte order mark.</source>
        <translation>Etwa windows-1252, wenn die Tabelle nicht UTF-8 ist und keine Byte Order Mark hat.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>The sheet with the table, if a workbook has several such.</source>
        <translation>Das Blatt mit der Tabelle, falls eine Arbeitsmappe mehrere solche hat.</translation>
    </message>
    <message>
        <source>%1 may be a fraction or over a thousand; write it without a mark for thousands, or with another number of decimals</source>
        <translation>%1 kann Nachkommastellen haben oder über tausend liegen; ohne Tausendertrennzeichen oder mit einer anderen Anzahl von Dezimalstellen schreiben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;</source>
        <translation>&quot;%1&quot; muss eine Zahl sein, nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;: %3 is no known unit</source>
        <translation>&quot;%1&quot; muss eine Zahl sein, nicht &quot;%2&quot;: %3 ist keine bekannte Einheit</translation>
    </message>
    <message>
        <source>The table of limits is a workbook. Change it in your spreadsheet program.</source>
        <translation>Die Grenzwerttabelle ist eine Arbeitsmappe. Bitte in der Tabellenkalkulation ändern.</translation>
    </message>
    <message>
        <source>The table is in %1, which cannot hold that text.</source>
        <translation>Die Tabelle ist in %1 kodiert, womit sich dieser Text nicht speichern lässt.</translation>
    </message>
    <message>
        <source>the unit of &quot;%1&quot; is a variable, so write %2 in the cells of the limits</source>
        <translation>die Einheit von &quot;%1&quot; ist eine Variable, daher %2 in die Zellen der Grenzen schreiben</translation>
    </message>
    <message>
        <source>the row is in %1 and &quot;%2&quot; in %3: %4</source>
        <translation>die Zeile hat die Einheit %1, &quot;%2&quot; aber %3: %4</translation>
    </message>
    <message>
        <source>a tolerance in %1 is not the same share in %2; write the row in %2</source>
        <translation>eine Toleranz in %1 ist in %2 nicht derselbe Anteil; die Zeile in %2 schreiben</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is named for no parameter of a probe and for no variable%2</source>
        <translation>die Spalte &quot;%1&quot; heißt weder wie ein Parameter einer Sonde noch wie eine Variable%2</translation>
    </message>
    <message>
        <source>two columns have the heading &quot;%1&quot;</source>
        <translation>zwei Spalten haben die Überschrift &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the table has no rows, so it would replace no limit</source>
        <translation>die Tabelle hat keine Zeilen und würde daher keine Grenze ersetzen</translation>
    </message>
    <message>
        <source>the table has no column for a limit, such as &quot;min&quot; or &quot;max&quot;</source>
        <translation>die Tabelle hat keine Spalte für eine Grenze, etwa &quot;min&quot; oder &quot;max&quot;</translation>
    </message>
    <message>
        <source>the row has %1 cells under %2 headings; write the separators of empty cells too</source>
        <translation>die Zeile hat %1 Zellen unter %2 Überschriften; auch die Trennzeichen leerer Zellen schreiben</translation>
    </message>
    <message>
        <source>the row names no probe</source>
        <translation>die Zeile nennt keine Sonde</translation>
    </message>
    <message>
        <source>there is no probe &quot;%1&quot;%2</source>
        <translation>es gibt keine Sonde &quot;%1&quot;%2</translation>
    </message>
    <message>
        <source>this row is in %1 and line %2 in %3; give &quot;%4&quot; the unit of its readings</source>
        <translation>diese Zeile hat die Einheit %1, Zeile %2 aber %3; bei &quot;%4&quot; die Einheit der Messwerte angeben</translation>
    </message>
    <message>
        <source>the row has no &quot;%1&quot;, so the suite&apos;s own counts, not that of line %2; fill in the cell</source>
        <translation>die Zeile hat kein &quot;%1&quot;, daher gilt der Wert der Suite, nicht der aus Zeile %2; bitte die Zelle ausfüllen</translation>
    </message>
    <message>
        <source>this row for &quot;%1&quot; and that in line %2 fit equally well</source>
        <translation>diese Zeile für &quot;%1&quot; und Zeile %2 passen gleich gut</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is of the type %2, which takes no &quot;%3&quot; from a table</source>
        <translation>&quot;%1&quot; ist vom Typ %2, der kein &quot;%3&quot; aus einer Tabelle übernimmt</translation>
    </message>
    <message>
        <source>the row gives the &quot;%1&quot; of &quot;%2&quot; twice</source>
        <translation>die Zeile gibt &quot;%1&quot; von &quot;%2&quot; doppelt an</translation>
    </message>
    <message>
        <source>the row&apos;s unit %1 would also apply to the suite&apos;s &quot;%2&quot;; give that in the row too</source>
        <translation>die Einheit %1 der Zeile würde auch für &quot;%2&quot; aus der Suite gelten; diesen Wert ebenfalls in der Zeile angeben</translation>
    </message>
    <message>
        <source>%1: the variable &quot;%2&quot; is %3, which is nowhere in its column; that has %4</source>
        <translation>%1: die Variable &quot;%2&quot; ist %3, was in ihrer Spalte nicht vorkommt; dort steht %4</translation>
    </message>
    <message>
        <source>%1: the variable &quot;%2&quot; is the number %3, which may mean %4; put its value in quotes</source>
        <translation>%1: die Variable &quot;%2&quot; ist die Zahl %3, was %4 bedeuten kann; ihren Wert in Anführungszeichen setzen</translation>
    </message>
    <message>
        <source>%1: the row is chosen by the variable &quot;%2&quot;, which has no value here</source>
        <translation>%1: die Zeile wird über die Variable &quot;%2&quot; gewählt, die hier keinen Wert hat</translation>
    </message>
    <message>
        <source>%1: none of the probe&apos;s rows fits %2</source>
        <translation>%1: keine Zeile der Sonde passt zu %2</translation>
    </message>
    <message>
        <source>%1: this row and that in line %2 fit %3 equally well</source>
        <translation>%1: diese Zeile und Zeile %2 passen gleich gut zu %3</translation>
    </message>
    <message>
        <source>%1: the row would fit %2 but for its spelling, so line %3 is not used in its place</source>
        <translation>%1: die Zeile würde bis auf die Schreibweise zu %2 passen, daher wird nicht ersatzweise Zeile %3 verwendet</translation>
    </message>
    <message>
        <source>%1 and %2 each give some of the limits, in different units</source>
        <translation>%1 und %2 geben je einen Teil der Grenzen an, in verschiedenen Einheiten</translation>
    </message>
    <message>
        <source>Is the comma in %1 a decimal one? Write %2 or %3.</source>
        <translation>Ist das Komma in %1 ein Dezimalkomma? Bitte %2 oder %3 schreiben.</translation>
    </message>
    <message>
        <source>%1 is no number. Write one with a decimal point, and no other marks.</source>
        <translation>%1 ist keine Zahl. Bitte mit Dezimalpunkt und ohne andere Trennzeichen schreiben.</translation>
    </message>
    <message>
        <source>A tolerance cannot be negative.</source>
        <translation>Eine Toleranz darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>A percentage of a percentage could mean two things. Write the two ends, like 45 to 55 %.</source>
        <translation>Prozent von Prozent ist zweideutig. Bitte beide Enden angeben, etwa 45 to 55 %.</translation>
    </message>
    <message>
        <source>A percentage of 0 allows nothing. Write a distance, like 0 ± 0.01 V.</source>
        <translation>Prozent von 0 lassen keine Abweichung zu. Bitte einen Betrag angeben, etwa 0 ± 0.01 V.</translation>
    </message>
    <message>
        <source>A tolerance in percent must be a number up to 100.</source>
        <translation>Eine Toleranz in Prozent muss eine Zahl bis 100 sein.</translation>
    </message>
    <message>
        <source>%1 is no number. If it is a text, put it in double quotes.</source>
        <translation>%1 ist keine Zahl. Ein Text gehört in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>These numbers have both commas and points. Write them with a decimal point only.</source>
        <translation>Diese Zahlen enthalten Kommas und Punkte. Bitte nur mit Dezimalpunkt schreiben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be misread as a unit. Write it out, or add &quot;in %1&quot; if the step gives its readings in that.</source>
        <translation>&quot;%1&quot; ist als Einheit missverständlich. Bitte ausschreiben oder &quot;in %1&quot; anfügen, wenn der Schritt seine Messwerte darin liefert.</translation>
    </message>
    <message>
        <source>In which unit does the step give its readings? Add &quot;in %1&quot; or &quot;in %2&quot;.</source>
        <translation>In welcher Einheit liefert der Schritt seine Messwerte? Bitte &quot;in %1&quot; oder &quot;in %2&quot; anfügen.</translation>
    </message>
    <message>
        <source>A variable cannot be converted from %1 to %2. Put the unit into its value.</source>
        <translation>Eine Variable lässt sich nicht von %1 in %2 umrechnen. Die Einheit gehört in ihren Wert.</translation>
    </message>
    <message>
        <source>The lower limit is above the upper one.</source>
        <translation>Die untere Grenze liegt über der oberen.</translation>
    </message>
    <message>
        <source>Write two numbers, like 0 to 10 s, or 80 ± 5 bar, or 17.75 MHz ± 2%.</source>
        <translation>Zwei Zahlen angeben, etwa 0 to 10 s oder 80 ± 5 bar oder 17.75 MHz ± 2%.</translation>
    </message>
    <message>
        <source>It refers to &quot;%1&quot;, which in a library could not reach the probes of the suite.</source>
        <translation>Es verweist auf &quot;%1&quot;, was in einer Bibliothek die Sonden der Suite nicht erreichen könnte.</translation>
    </message>
    <message>
        <source>The group &quot;%1&quot; is also used outside of it, and a library has groups of its own.</source>
        <translation>Die Gruppe &quot;%1&quot; wird auch außerhalb verwendet, und eine Bibliothek hat eigene Gruppen.</translation>
    </message>
    <message>
        <source>The library already has a diagram or probe &quot;%1&quot;. Rename one of the two first.</source>
        <translation>Die Bibliothek hat bereits ein Diagramm oder eine Sonde &quot;%1&quot;. Zuerst eines von beiden umbenennen.</translation>
    </message>
    <message>
        <source>A suite cannot use itself.</source>
        <translation>Eine Suite kann sich nicht selbst verwenden.</translation>
    </message>
    <message>
        <source>It runs &quot;%1&quot;, which that library does not have.</source>
        <translation>Es führt &quot;%1&quot; aus, das diese Bibliothek nicht enthält.</translation>
    </message>
    <message>
        <source>The library &quot;%1&quot; knows it by this name.</source>
        <translation>Die Bibliothek &quot;%1&quot; verwendet diesen Namen dafür.</translation>
    </message>
    <message>
        <source>The station file replaces it by this name.</source>
        <translation>Die Stationsdatei ersetzt es unter diesem Namen.</translation>
    </message>
    <message>
        <source>there are more libraries than the limit of %1</source>
        <translation>es gibt mehr als die zulässigen %1 Bibliotheken</translation>
    </message>
    <message>
        <source>the library %1 cannot be used until its errors are mended</source>
        <translation>die Bibliothek %1 kann erst verwendet werden, wenn ihre Fehler behoben sind</translation>
    </message>
    <message>
        <source>these files use each other in a circle: %1</source>
        <translation>diese Dateien verwenden einander im Kreis: %1</translation>
    </message>
    <message>
        <source>%1 and %2 have different defaults for &quot;%3&quot;; declare it here to settle which</source>
        <translation>%1 und %2 haben verschiedene Standardwerte für &quot;%3&quot;; hier deklarieren, um den Wert festzulegen</translation>
    </message>
    <message>
        <source>the saved run does not hold %1</source>
        <translation>der gespeicherte Lauf enthält %1 nicht</translation>
    </message>
    <message>
        <source>it is no plain file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>it is larger than the limit of 32 MiB</source>
        <translation>die Datei ist größer als die zulässigen 32 MiB</translation>
    </message>
    <message>
        <source>the row has no id</source>
        <translation>die Zeile hat keine ID</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is also in line %2</source>
        <translation>die ID &quot;%1&quot; steht auch in Zeile %2</translation>
    </message>
    <message>
        <source>there is no requirement under the headings</source>
        <translation>unter den Überschriften steht keine Anforderung</translation>
    </message>
    <message>
        <source>the id of a requirement cannot be empty</source>
        <translation>die ID einer Anforderung darf nicht leer sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one id; write several as a list: [%1]</source>
        <translation>&quot;%1&quot; ist eine einzige ID; mehrere als Liste schreiben: [%1]</translation>
    </message>
    <message>
        <source>there is no requirement &quot;%1&quot; in %2</source>
        <translation>es gibt keine Anforderung &quot;%1&quot; in %2</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>Anforderung</translation>
    </message>
    <message>
        <source>The id of the requirement that it verifies, or several.</source>
        <translation>Die ID der Anforderung, die damit nachgewiesen wird, oder mehrere.</translation>
    </message>
    <message>
        <source>A CSV file or a workbook with the columns id and text, which lists all that should be covered.</source>
        <translation>Eine CSV-Datei oder Arbeitsmappe mit den Spalten id und text, die alles aufführt, was abgedeckt sein soll.</translation>
    </message>
    <message>
        <source>What the list was saved in, if that is not UTF-8, such as windows-1252.</source>
        <translation>Die Kodierung der Liste, falls sie nicht UTF-8 ist, etwa windows-1252.</translation>
    </message>
    <message>
        <source>a station file is a mapping with &quot;devices&quot; and &quot;variables&quot;</source>
        <translation>eine Stationsdatei ist eine Zuordnung mit &quot;devices&quot; und &quot;variables&quot;</translation>
    </message>
    <message>
        <source>a station file has &quot;devices&quot; and &quot;variables&quot;, but no &quot;%1&quot;</source>
        <translation>eine Stationsdatei hat &quot;devices&quot; und &quot;variables&quot;, aber kein &quot;%1&quot;</translation>
    </message>
    <message>
        <source>A step cannot wait for itself.</source>
        <translation>Ein Schritt kann nicht auf sich selbst warten.</translation>
    </message>
    <message>
        <source>%1 already waits for %2. In a circle, neither would ever run.</source>
        <translation>%1 wartet bereits auf %2. Im Kreis würde keiner von beiden je laufen.</translation>
    </message>
    <message>
        <source>&quot;requirements&quot; names a file, as in {file: requirements.csv}</source>
        <translation>&quot;requirements&quot; nennt eine Datei, wie in {file: requirements.csv}</translation>
    </message>
    <message>
        <source>&quot;limits&quot; must name a table, as in {file: limits.csv}</source>
        <translation>&quot;limits&quot; muss eine Tabelle nennen, wie in {file: limits.csv}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name: leave out backticks and spare blanks</source>
        <translation>&quot;%1&quot; ist als Name nicht möglich: Backticks und überzählige Leerzeichen weglassen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is of the type %2, and this block needs one of: %3</source>
        <translation>&quot;%1&quot; ist vom Typ %2, dieser Baustein braucht aber einen von: %3</translation>
    </message>
    <message>
        <source>neither the probe nor %1 gives it all its limits (%2)</source>
        <translation>weder die Sonde noch %1 gibt alle ihre Grenzen an (%2)</translation>
    </message>
    <message>
        <source>&quot;against&quot; must be a pin, written as step.pin</source>
        <translation>&quot;against&quot; muss ein Pin sein, geschrieben als schritt.pin</translation>
    </message>
    <message>
        <source>a probe cannot be plotted against its own pin</source>
        <translation>eine Sonde lässt sich nicht über ihrem eigenen Pin auftragen</translation>
    </message>
    <message>
        <source>only the plan sets &quot;%1&quot;, and a station replaces just the suite&apos;s own</source>
        <translation>nur der Plan setzt &quot;%1&quot;, und eine Station ersetzt nur die Variablen der Suite selbst</translation>
    </message>
    <message>
        <source>the suite has no &quot;%1&quot;</source>
        <translation>die Suite hat kein &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the suite has no &quot;%1&quot;, and its own &quot;%2&quot; stays in use</source>
        <translation>die Suite hat kein &quot;%1&quot;, und ihr eigenes &quot;%2&quot; bleibt in Gebrauch</translation>
    </message>
    <message>
        <source>the suite has no &quot;%1&quot;, so it is not used</source>
        <translation>die Suite hat kein &quot;%1&quot;, daher wird es nicht verwendet</translation>
    </message>
    <message>
        <source>the library &quot;%1&quot; cannot refer to &quot;%2&quot;, which is outside of it</source>
        <translation>die Bibliothek &quot;%1&quot; kann nicht auf &quot;%2&quot; verweisen, das außerhalb von ihr liegt</translation>
    </message>
    <message>
        <source>CAN log</source>
        <translation>CAN-Log</translation>
    </message>
    <message>
        <source>CAN and CAN FD frames in a candump, ASC, TRC or BLF file, decoded with DBC files.</source>
        <translation>CAN- und CAN-FD-Frames in einer candump-, ASC-, TRC- oder BLF-Datei, mit DBC-Dateien dekodiert.</translation>
    </message>
    <message>
        <source>CAN database</source>
        <translation>CAN-Datenbasis</translation>
    </message>
    <message>
        <source>The DBC file that describes the frames of a bus log, or a list of such files.</source>
        <translation>Die DBC-Datei, die die Frames eines Bus-Logs beschreibt, oder eine Liste solcher Dateien.</translation>
    </message>
    <message>
        <source>CAN bus</source>
        <translation>CAN-Bus</translation>
    </message>
    <message>
        <source>Takes only the frames of this bus: its number from 1, or its name in a candump log.</source>
        <translation>Nimmt nur die Frames dieses Busses: seine Nummer ab 1 oder sein Name in einem candump-Log.</translation>
    </message>
    <message>
        <source>The value for {%1}.</source>
        <translation>Der Wert für {%1}.</translation>
    </message>
    <message>
        <source>&quot;url&quot; must be one line</source>
        <translation>&quot;url&quot; muss einzeilig sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one line; the device&apos;s line end is added to it</source>
        <translation>&quot;%1&quot; muss einzeilig sein; das Zeilenende des Geräts wird angehängt</translation>
    </message>
    <message>
        <source>%1 takes the connection. Nothing was sent.</source>
        <translation>%1 nimmt die Verbindung an. Es wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>%1 starts. Nothing was sent.</source>
        <translation>%1 startet. Es wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>each of the &quot;arguments&quot; must be a text or a number</source>
        <translation>jedes Element von &quot;arguments&quot; muss ein Text oder eine Zahl sein</translation>
    </message>
    <message>
        <source>Console over TCP</source>
        <translation>Konsole über TCP</translation>
    </message>
    <message>
        <source>Text on a raw socket, such as a board behind a serial server.</source>
        <translation>Text über einen Raw-Socket, etwa eine Platine hinter einem seriellen Geräteserver.</translation>
    </message>
    <message>
        <source>A name in PATH, or a path that starts at the folder.</source>
        <translation>Ein Name in PATH oder ein Pfad, der vom Ordner ausgeht.</translation>
    </message>
    <message>
        <source>Each is passed as it is. No shell reads them.</source>
        <translation>Jedes wird unverändert übergeben. Keine Shell liest sie.</translation>
    </message>
    <message>
        <source>Console of a program</source>
        <translation>Konsole eines Programms</translation>
    </message>
    <message>
        <source>Starts a program such as ssh, adb or QEMU on a terminal of its own. It ends with the run.</source>
        <translation>Startet ein Programm wie ssh, adb oder QEMU an einem eigenen Terminal. Es endet mit dem Lauf.</translation>
    </message>
    <message>
        <source>Fail on</source>
        <translation>Fehlschlag bei</translation>
    </message>
    <message>
        <source>Regular expressions. One that comes before the end of the match makes the step FAILED.</source>
        <translation>Reguläre Ausdrücke. Passt einer vor dem Ende des Treffers, ergibt der Schritt FAILED.</translation>
    </message>
    <message>
        <source>Console send</source>
        <translation>Konsole: senden</translation>
    </message>
    <message>
        <source>Sends a line to a console, and waits for nothing.</source>
        <translation>Sendet eine Zeile an eine Konsole und wartet auf nichts.</translation>
    </message>
    <message>
        <source>A regular expression. It needs no line end, and may span lines.</source>
        <translation>Ein regulärer Ausdruck. Er braucht kein Zeilenende und darf über mehrere Zeilen reichen.</translation>
    </message>
    <message>
        <source>Console expect</source>
        <translation>Konsole: erwarten</translation>
    </message>
    <message>
        <source>Waits until a console prints something. It is FAILED if that does not come in time.</source>
        <translation>Wartet, bis eine Konsole etwas Bestimmtes ausgibt. Kommt es nicht rechtzeitig, ergibt das FAILED.</translation>
    </message>
    <message>
        <source>The first group, or else the match.</source>
        <translation>Die erste Gruppe, sonst der Treffer.</translation>
    </message>
    <message>
        <source>What came before the match.</source>
        <translation>Was vor dem Treffer kam.</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>A regular expression for what the console prints when it is done.</source>
        <translation>Ein regulärer Ausdruck für das, was die Konsole ausgibt, wenn sie fertig ist.</translation>
    </message>
    <message>
        <source>Console command</source>
        <translation>Konsole: Befehl</translation>
    </message>
    <message>
        <source>Sends a command to a console, and reads up to the next prompt. It is FAILED if that does not come in time.</source>
        <translation>Sendet einen Befehl an eine Konsole und liest bis zum nächsten Prompt. Kommt der nicht rechtzeitig, ergibt das FAILED.</translation>
    </message>
    <message>
        <source>What was printed, without the echo, the prompt and the last line end.</source>
        <translation>Die Ausgabe, ohne Echo, Prompt und letztes Zeilenende.</translation>
    </message>
    <message>
        <source>a pattern cannot be empty</source>
        <translation>ein Muster darf nicht leer sein</translation>
    </message>
    <message>
        <source>How long this step waits for the whole answer.</source>
        <translation>Wie lange dieser Schritt auf die ganze Antwort wartet.</translation>
    </message>
    <message>
        <source>Such as http://unit/api/volts. Each {name} in it becomes an input for a value.</source>
        <translation>Etwa http://unit/api/volts. Jedes {name} darin wird zu einem Eingang für einen Wert.</translation>
    </message>
    <message>
        <source>Such as PUT or DELETE. If left out, GET, or POST if there is a body.</source>
        <translation>Etwa PUT oder DELETE. Ohne Angabe GET, oder POST, wenn es einen Body gibt.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Body</translation>
    </message>
    <message>
        <source>Text is sent as it is, and anything else as JSON.</source>
        <translation>Text wird unverändert gesendet, alles andere als JSON.</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Names and values, such as Authorization.</source>
        <translation>Namen und Werte, etwa Authorization.</translation>
    </message>
    <message>
        <source>HTTP request</source>
        <translation>HTTP-Anfrage</translation>
    </message>
    <message>
        <source>The status code, such as 200.</source>
        <translation>Der Statuscode, etwa 200.</translation>
    </message>
    <message>
        <source>The answer as text.</source>
        <translation>Die Antwort als Text.</translation>
    </message>
    <message>
        <source>The answer, read as JSON.</source>
        <translation>Die Antwort, als JSON gelesen.</translation>
    </message>
    <message>
        <source>&quot;method&quot; must be one word, such as GET or POST</source>
        <translation>&quot;method&quot; muss ein einzelnes Wort sein, etwa GET oder POST</translation>
    </message>
    <message>
        <source>Whether this line is to be on. If not set, it stays as it is.</source>
        <translation>Ob diese Leitung aktiv sein soll. Ohne Angabe bleibt sie, wie sie ist.</translation>
    </message>
    <message>
        <source>Set DTR and RTS</source>
        <translation>DTR und RTS setzen</translation>
    </message>
    <message>
        <source>Switches the handshake lines of a serial port, as for resetting a board.</source>
        <translation>Schaltet die Handshake-Leitungen einer seriellen Schnittstelle, etwa für den Reset einer Platine.</translation>
    </message>
    <message>
        <source>Console or lines over a serial port</source>
        <translation>Konsole oder Zeilen (seriell)</translation>
    </message>
    <message>
        <source>Anything that sends or takes text on a serial port, such as a board&apos;s console.</source>
        <translation>Alles, was über eine serielle Schnittstelle Text sendet oder annimmt, etwa die Konsole einer Platine.</translation>
    </message>
    <message>
        <source>Whether this line is on once the port is open. It resets or powers some boards.</source>
        <translation>Ob diese Leitung nach dem Öffnen des Ports aktiv ist. Manche Platinen setzt sie zurück oder versorgt sie.</translation>
    </message>
    <message>
        <source>&quot;rts&quot; cannot be set while the flow control uses that line</source>
        <translation>&quot;rts&quot; lässt sich nicht setzen, solange die Flusssteuerung diese Leitung verwendet</translation>
    </message>
    <message>
        <source>%1 in the address must be a number up to 65535 or 0xFFFF</source>
        <translation>%1 in der Adresse muss eine Zahl bis 65535 oder 0xFFFF sein</translation>
    </message>
    <message>
        <source>GPIB cards and HiSLIP are not supported; most LAN instruments take TCPIP::host::INSTR</source>
        <translation>GPIB-Karten und HiSLIP werden nicht unterstützt; die meisten LAN-Geräte verstehen TCPIP::host::INSTR</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no VISA address such as TCPIP::host::INSTR, TCPIP::host::5025::SOCKET, ASRL/dev/ttyUSB0::INSTR or USB::0x0957::0x1796::SERIAL::INSTR</source>
        <translation>&quot;%1&quot; ist keine VISA-Adresse wie TCPIP::host::INSTR, TCPIP::host::5025::SOCKET, ASRL/dev/ttyUSB0::INSTR oder USB::0x0957::0x1796::SERIAL::INSTR</translation>
    </message>
    <message>
        <source>Which byte of each register comes first. Devices with swapped bytes need low-first.</source>
        <translation>Welches Byte jedes Registers zuerst kommt. Geräte mit vertauschten Bytes brauchen low-first.</translation>
    </message>
    <message>
        <source>TCPIP::host::INSTR, TCPIP::host::5025::SOCKET, ASRL/dev/ttyUSB0::INSTR or USB::0x0957::0x1796::SERIAL::INSTR.</source>
        <translation>TCPIP::host::INSTR, TCPIP::host::5025::SOCKET, ASRL/dev/ttyUSB0::INSTR oder USB::0x0957::0x1796::SERIAL::INSTR.</translation>
    </message>
    <message>
        <source>SCPI at a VISA address</source>
        <translation>SCPI über VISA-Adresse</translation>
    </message>
    <message>
        <source>An instrument on the network, a serial port or USB, by the address that it shows or its manual gives.</source>
        <translation>Ein Gerät im Netzwerk, an einer seriellen Schnittstelle oder an USB, über die Adresse, die es anzeigt oder sein Handbuch nennt.</translation>
    </message>
    <message>
        <source>ASAM MDF</source>
        <translation>ASAM MDF</translation>
    </message>
    <message>
        <source>Where channels share a name, the group to take them from: its name, or its number from 1.</source>
        <translation>Bei gleichnamigen Kanälen die Gruppe, aus der sie stammen sollen: ihr Name oder ihre Nummer ab 1.</translation>
    </message>
    <message>
        <source>NI TDMS</source>
        <translation>NI TDMS</translation>
    </message>
    <message>
        <source>Measurement files of LabVIEW, DAQmx, FlexLogger and DIAdem.</source>
        <translation>Messdateien von LabVIEW, DAQmx, FlexLogger und DIAdem.</translation>
    </message>
    <message>
        <source>The one group to read: its name, or its number from 1.</source>
        <translation>Die eine zu lesende Gruppe: ihr Name oder ihre Nummer ab 1.</translation>
    </message>
    <message>
        <source>WAV</source>
        <translation>WAV</translation>
    </message>
    <message>
        <source>Sound and vibration, as recorders and oscilloscopes save them.</source>
        <translation>Schall und Schwingungen, wie Rekorder und Oszilloskope sie speichern.</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>One sheet of a workbook. Its table is found as in delimited text.</source>
        <translation>Ein Blatt einer Arbeitsmappe. Seine Tabelle wird wie bei Text (CSV) erkannt.</translation>
    </message>
    <message>
        <source>The sheet of a workbook: its name, or its number from 1. Otherwise it is the one with the most rows.</source>
        <translation>Das Blatt einer Arbeitsmappe: sein Name oder seine Nummer ab 1. Sonst gilt das mit den meisten Zeilen.</translation>
    </message>
    <message>
        <source>login log in boot prompt uart terminal ssh</source>
        <translation>Login anmelden booten Prompt UART Terminal SSH</translation>
    </message>
    <message>
        <source>login log in user password secret uart terminal ssh</source>
        <translation>Login anmelden Benutzer Passwort Geheimwert UART Terminal SSH</translation>
    </message>
    <message>
        <source>login shell uart terminal ssh</source>
        <translation>Login anmelden Shell UART Terminal SSH</translation>
    </message>
    <message>
        <source>none yet: add one</source>
        <translation>noch keines: bitte anlegen</translation>
    </message>
    <message>
        <source>New Device…</source>
        <translation>Neues Gerät…</translation>
    </message>
    <message>
        <source>Type of the new device</source>
        <translation>Typ des neuen Geräts</translation>
    </message>
    <message>
        <source>Use a variable or a secret, or go back to the default</source>
        <translation>Eine Variable oder einen Geheimwert verwenden oder zum Standardwert zurückkehren</translation>
    </message>
    <message>
        <source>A password? Keep it secret…</source>
        <translation>Ein Passwort? Geheim halten…</translation>
    </message>
    <message>
        <source>Take it from an environment variable. It then appears in no suite, report or log.</source>
        <translation>Aus einer Umgebungsvariablen beziehen. Dann erscheint es in keiner Suite, keinem Bericht und keinem Protokoll.</translation>
    </message>
    <message>
        <source>In force now</source>
        <translation>Gilt jetzt</translation>
    </message>
    <message>
        <source>sent: </source>
        <translation>gesendet: </translation>
    </message>
    <message>
        <source>received: </source>
        <translation>empfangen: </translation>
    </message>
    <message>
        <source>%1 s  sent to %2: </source>
        <translation>%1 s  gesendet an %2: </translation>
    </message>
    <message>
        <source>%1 s  received from %2: </source>
        <translation>%1 s  empfangen von %2: </translation>
    </message>
    <message>
        <source>Limits of %1</source>
        <translation>Grenzen von %1</translation>
    </message>
    <message>
        <source>Judged by the limits of %1</source>
        <translation>Bewertet nach den Grenzen von %1</translation>
    </message>
    <message>
        <source>Judged by the limits of %1. The next run uses %2</source>
        <translation>Bewertet nach den Grenzen von %1. Der nächste Lauf verwendet %2</translation>
    </message>
    <message>
        <source>Which %1 are the next units?</source>
        <translation>Was gilt bei den nächsten Prüflingen für %1?</translation>
    </message>
    <message>
        <source>Choose the variant</source>
        <translation>Variante wählen</translation>
    </message>
    <message>
        <source>F7: other variant</source>
        <translation>F7: andere Variante</translation>
    </message>
    <message>
        <source>Choose the variant first, then scan it again.</source>
        <translation>Zuerst die Variante wählen, dann erneut scannen.</translation>
    </message>
    <message>
        <source>%1 runs in the background, and would end with the sub-diagram.</source>
        <translation>%1 läuft im Hintergrund und würde mit dem Unterdiagramm enden.</translation>
    </message>
    <message>
        <source>Select rows that run one after the other, and equally often. The canvas can make a sub-diagram of any steps.</source>
        <translation>Zeilen auswählen, die nacheinander und gleich oft laufen. Auf der Arbeitsfläche lässt sich aus beliebigen Schritten ein Unterdiagramm erstellen.</translation>
    </message>
    <message>
        <source>check is off</source>
        <translation>Prüfung ist aus</translation>
    </message>
    <message>
        <source>After an ERROR, or a failure in a row that says &quot;stop&quot;, only the clean-up runs.</source>
        <translation>Nach einem ERROR oder einem Fehlschlag in einer Zeile mit „anhalten“ läuft nur noch das Aufräumen.</translation>
    </message>
    <message>
        <source>Stop Here If This &amp;Fails</source>
        <translation>Bei &amp;Fehlschlag hier anhalten</translation>
    </message>
    <message>
        <source>These limits are in a table. Press Enter in their cell to edit them there.</source>
        <translation>Diese Grenzen stehen in einer Tabelle. Die Eingabetaste in ihrer Zelle öffnet sie dort zum Bearbeiten.</translation>
    </message>
    <message>
        <source>For a password, type {from-env: NAME}. It then comes from that environment variable.</source>
        <translation>Für ein Passwort {from-env: NAME} eingeben. Es kommt dann aus dieser Umgebungsvariablen.</translation>
    </message>
    <message>
        <source>These limits are in %1. Open its library to edit them.</source>
        <translation>Diese Grenzen stehen in %1. Zum Bearbeiten die zugehörige Bibliothek öffnen.</translation>
    </message>
    <message>
        <source>Limits, such as:  4.75 to 5.25 V   |   5 V ± 5%   |   &lt; 0.1 A   |   = OK
For a part of a text:  contains OK   |   does not contain error
Type +- for ±. With no limits, nothing is checked.</source>
        <translation>Grenzen, etwa:  4.75 to 5.25 V   |   5 V ± 5%   |   &lt; 0.1 A   |   = OK
Für einen Teil eines Texts:  contains OK   |   does not contain error
Für ± genügt +-. Ohne Grenzen wird nichts geprüft.</translation>
    </message>
    <message>
        <source>limit stops</source>
        <translation>Grenze hält an</translation>
    </message>
    <message>
        <source>step stops</source>
        <translation>Schritt hält an</translation>
    </message>
    <message>
        <source>OFF</source>
        <translation>AUS</translation>
    </message>
    <message>
        <source>Double-click to choose whether the later steps run after a failure here.</source>
        <translation>Ein Doppelklick legt fest, ob die späteren Schritte nach einem Fehlschlag hier noch laufen.</translation>
    </message>
    <message>
        <source>The station sets %1</source>
        <translation>Die Station legt %1 fest</translation>
    </message>
    <message>
        <source>Choose Variant</source>
        <translation>Variante wählen</translation>
    </message>
    <message>
        <source>The plan or another variable chooses the variant</source>
        <translation>Der Plan oder eine andere Variable wählt die Variante</translation>
    </message>
    <message>
        <source>Var&amp;iant</source>
        <translation>&amp;Variante</translation>
    </message>
    <message>
        <source>The variant whose limits the next run applies</source>
        <translation>Die Variante, deren Grenzen der nächste Lauf anwendet</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>%1 mixes scales of temperature; if a signal in it is a step, divide that by its unit, as in margin / 1 K</source>
        <translation>%1 mischt Temperaturskalen; ist ein Signal darin eine Differenz, dieses durch seine Einheit teilen, wie in margin / 1 K</translation>
    </message>
    <message>
        <source>%1 could be a temperature or a difference; write %2 in %3 too, or a margin in K</source>
        <translation>%1 kann eine Temperatur oder eine Differenz sein; auch %2 in %3 schreiben oder einen Abstand in K</translation>
    </message>
    <message>
        <source>%1 is a difference of temperatures, and %2 a temperature; write a margin in K, or divide a signal that is a step by its unit, as in margin / 1 K</source>
        <translation>%1 ist eine Temperaturdifferenz, %2 aber eine Temperatur; einen Abstand in K schreiben oder ein Signal, das eine Differenz ist, durch seine Einheit teilen, wie in margin / 1 K</translation>
    </message>
    <message>
        <source>%1 is in %2 and %3 is in %4, but nothing converts them; divide each signal by a unit, as in (u / 1 V) * (i / 1 A) &gt; p / 1 W</source>
        <translation>%1 hat die Einheit %2 und %3 die Einheit %4, aber nichts rechnet sie um; jedes Signal durch eine Einheit teilen, wie in (u / 1 V) * (i / 1 A) &gt; p / 1 W</translation>
    </message>
    <message>
        <source>%1 could be in % or a ratio; write a plain number in place of %2: 5 for percentage points, 0.05 for a ratio</source>
        <translation>%1 kann in % oder ein Verhältnis sein; statt %2 eine reine Zahl schreiben: 5 für Prozentpunkte, 0.05 für ein Verhältnis</translation>
    </message>
    <message>
        <source>%1 is not in %, so it is unclear what %2 is a part of; write x * 1.05 for 5 % more than x, or x + 5 for 5 percentage points</source>
        <translation>%1 hat nicht die Einheit %, daher ist unklar, worauf sich %2 bezieht; x * 1.05 für 5 % mehr als x schreiben oder x + 5 für 5 Prozentpunkte</translation>
    </message>
    <message>
        <source>a number without a unit in %1 could be a percentage or a factor; give it a %</source>
        <translation>eine Zahl ohne Einheit in %1 kann eine Prozentangabe oder ein Faktor sein; bitte mit % schreiben</translation>
    </message>
    <message>
        <source>100 % is the factor 1; leave it out, or write 100 to turn a ratio into a percentage</source>
        <translation>100 % ist der Faktor 1; weglassen oder 100 schreiben, um ein Verhältnis in Prozent umzurechnen</translation>
    </message>
    <message>
        <source>this &quot;%&quot; is the remainder; for a percentage, write 5 % * x</source>
        <translation>dieses &quot;%&quot; ist der Divisionsrest; für eine Prozentangabe 5 % * x schreiben</translation>
    </message>
    <message>
        <source>the %1 of %2 would be ignored here; write a plain number, such as 0.05 for 5 %</source>
        <translation>die Einheit %1 von %2 würde hier ignoriert; eine reine Zahl schreiben, etwa 0.05 für 5 %</translation>
    </message>
    <message>
        <source>Whether the case goes on after a firing that is FAILED. A probe has its own on-fail.</source>
        <translation>Ob der Testfall nach einer Ausführung mit FAILED weiterläuft. Eine Sonde hat ihr eigenes on-fail.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no limit. Write it like 4.75 to 5.25 V, or 5 V ± 5%, or &lt; 0.1 A, or = OK, or contains OK.</source>
        <translation>&quot;%1&quot; ist keine Grenze. Die Schreibweise ist etwa 4.75 to 5.25 V oder 5 V ± 5% oder &lt; 0.1 A oder = OK oder contains OK.</translation>
    </message>
    <message>
        <source>Write the text in double quotes, like %1 &quot;OK&quot;. It cannot be empty.</source>
        <translation>Den Text in doppelte Anführungszeichen setzen, etwa %1 &quot;OK&quot;. Er darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Runs a program while other branches go on. An exit code other than 0 is FAILED unless exit is wired or has an active probe; a crash always is. What the program has started ends with the firing, except a daemon, so run a server in a background step. When it is cancelled, what it has printed is still written, an unfinished line too.</source>
        <translation>Führt ein Programm aus, während andere Zweige weiterlaufen. Ein Exit-Code ungleich 0 ergibt FAILED, sofern exit nicht verbunden ist und keine aktive Sonde hat; ein Absturz immer. Was das Programm gestartet hat, endet mit der Ausführung, außer einem Daemon; ein Server gehört daher in einen Hintergrundschritt. Bei einem Abbruch wird das bisher Ausgegebene noch geliefert, auch eine unfertige Zeile.</translation>
    </message>
    <message>
        <source>From … until …</source>
        <translation>Von … bis …</translation>
    </message>
    <message>
        <source>the period must end after it begins</source>
        <translation>der Zeitraum muss nach seinem Beginn enden</translation>
    </message>
    <message>
        <source>Export Report…</source>
        <translation>Bericht exportieren…</translation>
    </message>
    <message>
        <source>One web page with the yield, the trends and the runs that the bar above has chosen</source>
        <translation>Eine Webseite mit Ausbeute, Trends und den Läufen, die oben gewählt sind</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>A row for each measurement of the runs that the bar above has chosen</source>
        <translation>Eine Zeile je Messung der Läufe, die oben gewählt sind</translation>
    </message>
    <message>
        <source>Exporting the history…</source>
        <translation>Die Historie wird exportiert…</translation>
    </message>
    <message>
        <source>The history was not exported.</source>
        <translation>Die Historie wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Historie exportieren</translation>
    </message>
    <message>
        <source>Left out as retests or as not judged: %1.</source>
        <translation>Als Nachtest oder ohne Urteil ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The mean ± 3 × sigma within: where a steady process stays.
They warn of a change, and fail no unit.</source>
        <translation>Mittelwert ± 3 × Sigma innerhalb: Hier bleibt ein stabiler Prozess.
Sie warnen vor einer Änderung und lassen keinen Prüfling durchfallen.</translation>
    </message>
    <message>
        <source>The scatter from one point to the next: their mean distance over 1.128.
A slow drift hardly changes it.</source>
        <translation>Die Streuung von Punkt zu Punkt: ihr mittlerer Abstand durch 1,128.
Eine langsame Drift ändert sie kaum.</translation>
    </message>
    <message>
        <source>The standard deviation of all points, drift included.
Well above sigma within, it shows that the process has moved.</source>
        <translation>Die Standardabweichung aller Punkte, samt Drift.
Liegt sie weit über Sigma innerhalb, ist der Prozess gewandert.</translation>
    </message>
    <message>
        <source>How well the process could keep its limits without drift:
from the mean to the nearer limit, over 3 × sigma within.
1.33 or more is commonly asked for.</source>
        <translation>Wie gut der Prozess seine Grenzen ohne Drift einhalten könnte:
vom Mittelwert zur näheren Grenze, durch 3 × Sigma innerhalb.
Üblich ist die Forderung nach mindestens 1,33.</translation>
    </message>
    <message>
        <source>How well the process did keep its limits, drift included:
from the mean to the nearer limit, over 3 × sigma overall.
Well below Cpk, it shows that the process has moved.</source>
        <translation>Wie gut der Prozess seine Grenzen eingehalten hat, samt Drift:
vom Mittelwert zur näheren Grenze, durch 3 × Sigma gesamt.
Liegt er weit unter Cpk, ist der Prozess gewandert.</translation>
    </message>
    <message>
        <source>First tries only</source>
        <translation>Nur erste Versuche</translation>
    </message>
    <message>
        <source>Figure</source>
        <comment>a statistic</comment>
        <translation>Kennwert</translation>
    </message>
    <message>
        <source>Leave out retests, which can make a drift seem to recover</source>
        <translation>Lässt Nachtests aus, durch die eine Drift zurückzugehen scheint</translation>
    </message>
    <message>
        <source>The scan was not used.</source>
        <translation>Der Scan wurde nicht verwendet.</translation>
    </message>
    <message>
        <source>This says nothing about %1</source>
        <translation>Das sagt nichts über %1</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <translation>SIMULIERT</translation>
    </message>
    <message>
        <source>Scan it again to test it</source>
        <translation>Zum Prüfen erneut scannen</translation>
    </message>
    <message>
        <source>SIMULATION: &quot;%1&quot; is no real instrument</source>
        <translation>SIMULATION: „%1“ ist kein echtes Gerät</translation>
    </message>
    <message>
        <source>An engineer has to approve this suite, since it acts outside of Pinwatch. F8 asks for that. Scan the unit afterwards.</source>
        <translation>Ein Ingenieur muss diese Suite freigeben, da sie außerhalb von Pinwatch wirkt. F8 fragt danach. Scannen Sie den Prüfling anschließend.</translation>
    </message>
    <message>
        <source>When that is put right, scan %1 again.</source>
        <translation>Wenn das behoben ist, scannen Sie %1 erneut.</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Durchgefallen: %1</translation>
    </message>
    <message>
        <source>No run in this window yet. Any earlier ones are under History, at the top right.</source>
        <translation>In diesem Fenster gab es noch keinen Lauf. Frühere stehen oben rechts unter „Historie“.</translation>
    </message>
    <message>
        <source>checks off: %1</source>
        <translation>Prüfungen aus: %1</translation>
    </message>
    <message>
        <source>the band is fitted to this run&apos;s length, and limits means of slices</source>
        <translation>das Band ist an die Länge dieses Laufs angepasst und begrenzt Mittelwerte von Abschnitten</translation>
    </message>
    <message>
        <source>Export the History as a Yield Report…</source>
        <translation>Historie als Ausbeutebericht exportieren…</translation>
    </message>
    <message>
        <source>Export the History as CSV…</source>
        <translation>Historie als CSV exportieren…</translation>
    </message>
    <message>
        <source>Stat&amp;ion</source>
        <translation>&amp;Station</translation>
    </message>
    <message>
        <source>Steps talk to a simulated supply until you change its type under Devices. It knows VOLT 5, CURR 2, OUTP ON, MEAS:VOLT?, MEAS:CURR? and OUTP OFF. Its load is 10 Ω, and its current limit 1 A until CURR sets another.</source>
        <translation>Die Schritte sprechen ein simuliertes Netzteil an, bis Sie dessen Typ unter „Geräte“ ändern. Es kennt VOLT 5, CURR 2, OUTP ON, MEAS:VOLT?, MEAS:CURR? und OUTP OFF. Seine Last ist 10 Ω und seine Stromgrenze 1 A, bis CURR eine andere setzt.</translation>
    </message>
    <message>
        <source>it begins with a colon, and so names no file</source>
        <translation>es beginnt mit einem Doppelpunkt und benennt daher keine Datei</translation>
    </message>
    <message>
        <source>the serial number &quot;%1&quot; is only the variable&apos;s default, so the history takes all such runs for retests of one unit. Give --set serial=..., or declare serial: &quot;&quot;</source>
        <translation>die Seriennummer „%1“ ist nur die Vorgabe der Variablen, daher hält die Historie alle solchen Läufe für Nachtests eines Prüflings. Geben Sie --set serial=... an oder deklarieren Sie serial: &quot;&quot;</translation>
    </message>
    <message>
        <source>the serial number %1 is read as a number, so the history has it as %2. Write &quot;%1&quot; in quotes</source>
        <translation>die Seriennummer %1 wird als Zahl gelesen und steht daher als %2 in der Historie. Schreiben Sie &quot;%1&quot; in Anführungszeichen</translation>
    </message>
    <message>
        <source>Results that are not in the chart, as they ended in ERROR or measured no number: %1.</source>
        <translation>Ergebnisse, die im Diagramm fehlen, weil sie mit ERROR endeten oder keine Zahl maßen: %1.</translation>
    </message>
    <message>
        <source>Results that are not in the chart, as the run kept their worst value but not the mean of all ranges or repetitions: %1.</source>
        <translation>Ergebnisse, die im Diagramm fehlen, weil der Lauf ihren schlechtesten Wert, aber nicht das Mittel aller Bereiche oder Wiederholungen behielt: %1.</translation>
    </message>
    <message>
        <source>Failures that the chart therefore does not show: %1.</source>
        <translation>Fehlschläge, die das Diagramm daher nicht zeigt: %1.</translation>
    </message>
    <message>
        <source>Points that had other limits than the latest, which are shown: %1. Choose one variant, case or period, as with --where variant=A, --case or --since.</source>
        <translation>Punkte mit anderen als den neuesten, hier gezeigten Grenzen: %1. Wählen Sie eine Variante, einen Testfall oder einen Zeitraum, etwa mit --where variant=A, --case oder --since.</translation>
    </message>
    <message>
        <source>This mixes the suites %1, so there is no Cpk or Ppk, and alerts mean little. Choose one suite, as with --where suite=%2.</source>
        <translation>Hier mischen sich die Suiten %1; daher gibt es weder Cpk noch Ppk, und Alarme sagen wenig. Wählen Sie eine Suite, etwa mit --where suite=%2.</translation>
    </message>
    <message>
        <source>This mixes values with different limits, so there is no Cpk or Ppk, and alerts mean little.</source>
        <translation>Hier mischen sich Werte mit verschiedenen Grenzen; daher gibt es weder Cpk noch Ppk, und Alarme sagen wenig.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for several checks; choose one of %2</source>
        <translation>„%1“ steht für mehrere Prüfungen; wählen Sie eine von %2</translation>
    </message>
    <message>
        <source>These checks have trends of their own: %1.</source>
        <translation>Diese Prüfungen haben eigene Trends: %1.</translation>
    </message>
    <message>
        <source>Not stable: there are alerts, but no clear shift from the first third of the points to the last.</source>
        <translation>Nicht stabil: Es gibt Alarme, aber keine klare Verschiebung vom ersten zum letzten Drittel der Punkte.</translation>
    </message>
    <message>
        <source>Not stable: the values have risen by %1, from about %2 in the first third of the points to %3 in the last.</source>
        <translation>Nicht stabil: Die Werte sind um %1 gestiegen, von etwa %2 im ersten Drittel der Punkte auf %3 im letzten.</translation>
    </message>
    <message>
        <source>Not stable: the values have fallen by %1, from about %2 in the first third of the points to %3 in the last.</source>
        <translation>Nicht stabil: Die Werte sind um %1 gefallen, von etwa %2 im ersten Drittel der Punkte auf %3 im letzten.</translation>
    </message>
    <message>
        <source>No alert so far, but %1 points are too few to call the process stable.</source>
        <translation>Bisher kein Alarm, aber %1 Punkte sind zu wenige, um den Prozess stabil zu nennen.</translation>
    </message>
    <message>
        <source>Stable: no alert in %1 points.</source>
        <translation>Stabil: kein Alarm in %1 Punkten.</translation>
    </message>
    <message>
        <source>Until the process is stable, Cpk and the control limits mean little, and a good unit can have an alert.</source>
        <translation>Solange der Prozess nicht stabil ist, sagen Cpk und Eingriffsgrenzen wenig, und auch ein guter Prüfling kann einen Alarm haben.</translation>
    </message>
    <message>
        <source>No yield: these units count on the day of their first test, which was earlier.</source>
        <translation>Keine Ausbeute: Diese Prüflinge zählen am Tag ihres ersten Tests, und der lag früher.</translation>
    </message>
    <message>
        <source>with a probe on &quot;%1&quot;, a bad value there no longer fails the step, and this probe does not check it; add one that does</source>
        <translation>mit einer Sonde an „%1“ lässt ein schlechter Wert dort den Schritt nicht mehr fehlschlagen, und diese Sonde prüft ihn nicht; fügen Sie eine hinzu, die das tut</translation>
    </message>
    <message>
        <source>Asks a web server, such as a unit&apos;s REST interface. A status of 400 or more is FAILED unless status is wired or has an active probe.</source>
        <translation>Fragt einen Webserver ab, etwa die REST-Schnittstelle eines Prüflings. Ein Status ab 400 ergibt FAILED, sofern status nicht verbunden ist und keine aktive Sonde hat.</translation>
    </message>
    <message>
        <source>Also show the points of trials in the editor or with a simulator</source>
        <translation>Auch die Punkte von Probeläufen im Editor oder mit einem Simulator zeigen</translation>
    </message>
    <message>
        <source>A trial in the editor or with a simulator</source>
        <translation>Ein Probelauf im Editor oder mit einem Simulator</translation>
    </message>
    <message>
        <source>Hold F9 for a second to trust it. Page Down shows more, and Esc cancels.</source>
        <translation>Halten Sie F9 eine Sekunde lang, um zu vertrauen. Bild ab zeigt mehr, Esc bricht ab.</translation>
    </message>
    <message>
        <source>This run counts as a retest of &quot;%1&quot;, which is the suite&apos;s value of the variable serial. For another unit, change it, or let a setup ask for it.</source>
        <translation>Dieser Lauf zählt als Nachtest von „%1“, dem Wert der Variablen serial in der Suite. Ändern Sie ihn für einen anderen Prüfling, oder lassen Sie eine Vorbereitung danach fragen.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>this run counts as a retest of &quot;%1&quot;, but lacks the check &quot;%2&quot; of the try before. If two suites are called &quot;%3&quot;, rename one of the files</source>
        <translation>dieser Lauf zählt als Nachtest von „%1“, doch ihm fehlt die Prüfung „%2“ des vorigen Versuchs. Falls zwei Suiten „%3“ heißen, benennen Sie eine der Dateien um</translation>
    </message>
    <message>
        <source>Points from trials in the editor or with a simulator: %1.</source>
        <translation>Punkte aus Probeläufen im Editor oder mit einem Simulator: %1.</translation>
    </message>
    <message>
        <source>Left out as trials in the editor or with a simulator: %1.</source>
        <translation>Als Probeläufe im Editor oder mit einem Simulator ausgelassen: %1.</translation>
    </message>
    <message>
        <source>No yield: a run counts only if it is the whole test, is no trial in the editor or with a simulator, and ends in SUCCESS or FAILED.</source>
        <translation>Keine Ausbeute: Ein Lauf zählt nur, wenn er der ganze Test ist, kein Probelauf im Editor oder mit einem Simulator ist und mit SUCCESS oder FAILED endet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a simulator, so the history keeps this run as a trial, which never counts beside real tests</source>
        <translation>„%1“ ist ein Simulator, daher führt die Historie diesen Lauf als Probelauf, der nie neben echten Tests zählt</translation>
    </message>
    <message>
        <source>These figures are SIMULATED: no real test is on record yet.</source>
        <translation>Diese Zahlen sind SIMULIERT: Es ist noch kein echter Test verzeichnet.</translation>
    </message>
    <message>
        <source>Wheel or Shift+drag: zoom. Ctrl+wheel: zoom values. Drag: pan, or move a limit. Click: cursor. Ctrl+drag: select. Double-click: fit.</source>
        <translation>Mausrad oder Umschalt+Ziehen: Zoom. Strg+Mausrad: Werte zoomen. Ziehen: verschieben, auch Grenzen. Klick: Cursor. Strg+Ziehen: auswählen. Doppelklick: einpassen.</translation>
    </message>
    <message>
        <source>Texts: %1.</source>
        <translation>Texte: %1.</translation>
    </message>
    <message>
        <source>%1 Numbers: %2</source>
        <translation>%1 Zahlen: %2</translation>
    </message>
    <message>
        <source>%1, except while it is %2</source>
        <translation>%1, außer solange es %2 ist</translation>
    </message>
    <message>
        <source>These options are for the plots and for new checks. Your existing checks still read %1 with their own, which you can change in Design.</source>
        <translation>Diese Optionen gelten für die Plots und für neue Prüfungen. Ihre bisherigen Prüfungen lesen %1 weiter mit ihren eigenen, die Sie im Entwurf ändern können.</translation>
    </message>
    <message>
        <source>expected &quot;%1&quot;, got &quot;%2&quot;</source>
        <translation>Soll &quot;%1&quot;, Ist &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1; a case ended early</source>
        <translation>%1; ein Testfall endete vorzeitig</translation>
    </message>
    <message>
        <source>%1 is still in %2, as a plain number does not change the unit; a limit with a unit is converted by itself, and for a bare number divide by a unit, as in u / 1 V</source>
        <translation>%1 hat weiter die Einheit %2, da eine bloße Zahl die Einheit nicht ändert; eine Grenze mit Einheit wird von selbst umgerechnet, und für eine bloße Zahl durch eine Einheit teilen, wie in u / 1 V</translation>
    </message>
</context>
</TS>
