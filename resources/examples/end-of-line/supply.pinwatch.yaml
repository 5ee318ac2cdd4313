pinwatch: 1
description: Switches a supply. A suite or a station file may give it another device and other values.
variables:
  volts: 12
  load: 10
devices:
  supply: {type: scpi-simulator}
diagrams:
  switch_on:
    steps:
      connect_load:
        block: scpi.write
        with: {device: supply, command: "SIM:LOAD {ohms}", ohms: {var: load}}
        description: Only the simulator knows this command
      output_on:
        block: scpi.write
        with: {device: supply, command: "VOLT {level};:CURR 1;:OUTP ON", level: {var: volts}}
        enable: connect_load/done
      settle:
        block: flow.delay
        with: {seconds: 0.1}
        enable: output_on/done
  switch_off:
    steps:
      output_off:
        block: scpi.write
        with: {device: supply, command: "OUTP OFF"}
layout:
  switch_on:
    (view): list
  switch_off:
    (view): list
