pinwatch: 1
description: The end-of-line test of a simulated power supply. Make the variable serial empty to be asked for it, set settling_time to 0.02 to measure too early, or load_ohms to 2 to trip the guard.
variables:
  serial: SIM-0001
  settling_time: 0.1
  load_ohms: 10
  output_on: false
diagrams:
  regulation:
    description: Sweeps the set point and compares each measured voltage with it
    steps:
      switch_on:
        block: variable.set
        with: {name: output_on, in: true}
        description: Stands in for the command to a real supply
      set_points:
        block: values.sweep
        with: {from: 1, to: 12, count: 12}
        enable: switch_on/done
      point:
        block: diagram
        with: {name: set_and_measure}
        from: {set_point: set_points.out}
        description: One firing at a time, so the next set point waits for this measurement
      deviation:
        block: math.subtract
        from: {a: point.volts, b: set_points.out}
    probes:
      accuracy: {pin: deviation.out, type: in-interval, unit: V, min: -0.05, max: 0.05}
      overcurrent: {pin: point.amps, type: less, unit: A, limit: 2, guard: true}
  set_and_measure:
    description: Sets a voltage, lets it settle, and measures
    inputs: [set_point]
    outputs: {volts: meter.out, amps: load.out}
    steps:
      command:
        block: flow.delay
        with: {seconds: 0.005}
        from: {in: input.set_point}
        description: The time that the command takes to arrive
      settle:
        block: flow.delay
        with: {seconds: {var: settling_time}}
        from: {in: command.out}
      supply:
        block: signal.plant
        with: {time-constant: 0.01, gain: 1.002}
        from: {in: [command.out, settle.out]}
        description: The simulated supply gives its voltage before and after settling
      meter:
        block: flow.drop
        with: {count: 1}
        from: {in: supply.out}
        description: Only the settled voltage is measured
      load:
        block: math.divide
        with: {b: {var: load_ohms}}
        from: {a: meter.out}
  identify:
    description: The setup finds out which unit is on the bench
    outputs: {serial: ask.out}
    steps:
      ask:
        block: operator.prompt
        with: {text: Scan the serial number., pattern: "[A-Z]+-[0-9]{4}", variable: serial}
  make_safe:
    description: The teardown runs whatever has happened, even after Stop
    steps:
      switch_off:
        block: variable.set
        with: {name: output_on, in: false}
        description: Stands in for the command to a real supply
      message:
        block: text.format
        with: {template: "{unit} is off and can be unplugged", unit: {var: serial}}
        enable: switch_off/done
      note:
        block: report.log
        from: {in: message.out}
plan:
- case: the output follows the set point
  setup: identify
  diagram: regulation
  teardown: make_safe
  clock: simulated
layout:
  regulation:
    switch_on: [0, 0]
    set_points: [260, 0]
    point: [520, 0]
    deviation: [860, 160]
  set_and_measure:
    command: [0, 0]
    settle: [260, 140]
    supply: [520, 0]
    meter: [780, 0]
    load: [1040, 0]
  identify:
    ask: [0, 0]
  make_safe:
    switch_off: [0, 0]
    message: [260, 0]
    note: [520, 0]
