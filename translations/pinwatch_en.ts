<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Pinwatch</name>
    <message numerus="yes">
        <source>%n value(s)</source>
        <translation>
            <numerusform>%n value</numerusform>
            <numerusform>%n values</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n case(s)</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learned from %1 values in %n run(s).</source>
        <translation>
            <numerusform>Learned from %1 values in %n run.</numerusform>
            <numerusform>Learned from %1 values in %n runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switch %n Probe(s) to %1</source>
        <translation>
            <numerusform>Switch %n Probe to %1</numerusform>
            <numerusform>Switch %n Probes to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 of %n chosen case(s)</source>
        <translation>
            <numerusform>%1 in %2 of %n chosen case</numerusform>
            <numerusform>%1 in %2 of %n chosen cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 of %n case(s)</source>
        <translation>
            <numerusform>%1 in %2 of %n case</numerusform>
            <numerusform>%1 in %2 of %n cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pasted the limits of %n probe(s).</source>
        <translation>
            <numerusform>Pasted the limits of %n probe.</numerusform>
            <numerusform>Pasted the limits of %n probes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open %n Recording(s)</source>
        <translation>
            <numerusform>Open %n Recording</numerusform>
            <numerusform>Open %n Recordings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) here are no finite number, and will not pass</source>
        <translation>
            <numerusform>%n sample here is no finite number, and will not pass</numerusform>
            <numerusform>%n samples here are no finite number, and will not pass</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So it is with %n more.</source>
        <translation>
            <numerusform>So it is with %n more.</numerusform>
            <numerusform>So it is with %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plot %n Signal(s)</source>
        <translation>
            <numerusform>Plot %n Signal</numerusform>
            <numerusform>Plot %n Signals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more remark(s)</source>
        <translation>
            <numerusform>and %n more remark</numerusform>
            <numerusform>and %n more remarks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>without %n sample(s) that are no finite number</source>
        <translation>
            <numerusform>without %n sample that is no finite number</numerusform>
            <numerusform>without %n samples that are no finite number</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) not finite.</source>
        <translation>
            <numerusform>%n value not finite.</numerusform>
            <numerusform>%n values not finite.</numerusform>
        </translation>
    </message>
</context>
</TS>
