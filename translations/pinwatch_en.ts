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
</context>
</TS>
