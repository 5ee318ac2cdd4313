pinwatch: 1
description: Sweeps a simulated SCPI power supply, which starts by itself. Set the variable load to 5 to see the current limit spoil the sweep. For a real supply, change the device's type to scpi-tcp.
variables:
  load: 10
devices:
  supply: {type: scpi-simulator}
diagrams:
  sweep:
    steps:
      volts:
        block: values.range
        with: {from: 1, to: 12}
      point:
        block: diagram
        with: {name: measure_at}
        from: {volts: volts.out}
        description: One point at a time, so that setting and measuring stay in order
    probes:
      deviation: {pin: point.deviation, type: in-interval, unit: V, min: -0.01, max: 0.01}
      current: {pin: point.amps, type: in-interval, unit: A, min: 0.09, max: 1.25}
  measure_at:
    inputs: [volts]
    outputs: {deviation: deviation.out, amps: current.out}
    steps:
      set:
        block: scpi.write
        with: {device: supply, command: "VOLT {volts}"}
        from: {volts: input.volts}
      settle:
        block: flow.delay
        with: {seconds: 0.05}
        enable: set/done
      voltage:
        block: scpi.query
        with: {device: supply, command: "MEAS:VOLT?"}
        enable: settle/done
      current:
        block: scpi.query
        with: {device: supply, command: "MEAS:CURR?"}
        enable: settle/done
      deviation:
        block: script
        with: {code: "measured - wanted", inputs: [measured, wanted]}
        from: {measured: voltage.out, wanted: input.volts}
  power_on:
    steps:
      connect_load:
        block: scpi.write
        with: {device: supply, command: "SIM:LOAD {ohms}", ohms: {var: load}}
        description: Only the simulator knows this command
      switch_on:
        block: scpi.write
        with: {device: supply, command: "*RST;:CURR 1.5;:OUTP ON"}
        enable: connect_load/done
  power_off:
    steps:
      switch_off:
        block: scpi.write
        with: {device: supply, command: "OUTP OFF"}
plan:
- case: output follows the setting
  diagram: sweep
  setup: power_on
  teardown: power_off
layout:
  sweep:
    volts: [0, 0]
    point: [260, 0]
  measure_at:
    set: [0, 140]
    settle: [260, 140]
    voltage: [520, 140]
    current: [520, 300]
    deviation: [780, 0]
  power_on:
    connect_load: [0, 0]
    switch_on: [280, 0]
  power_off:
    switch_off: [0, 0]
