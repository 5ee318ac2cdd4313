pinwatch: 1
description: A simulated brake controller, judged over time. The second case injects a sticking valve, and an assertion expects the response check to catch it. Set valveDelay to 0.3 to see the first case fail.
variables:
  valveDelay: 0.04
diagrams:
  brake:
    steps:
      driver:
        block: signal.generator
        with: {shape: square, amplitude: -0.5, offset: 0.5, frequency: 0.25, duration: 13.5}
        description: The pedal is down for two seconds in every four
      valve:
        block: script
        with: {code: "in = 0 ifTrue: [state := time]. time - state > valveDelay"}
        from: {in: driver.out}
        description: Opens a little after the pedal goes down
      hydraulics:
        block: script
        with: {code: "state := (state ifNil: [0]) * 0.8 + (in ifTrue: [16] ifFalse: [0])"}
        from: {in: valve.out}
        description: The pressure settles at 80 bar while the valve is open
      sensor:
        block: signal.noise
        with: {deviation: 0.4}
        from: {in: hydraulics.out}
      vehicle:
        block: script
        with: {code: "state := (state ifNil: [100]) + (in < 1 ifTrue: [0.1] ifFalse: [in / -600])"}
        from: {in: hydraulics.out}
        description: Slows with the pressure, and speeds up without it
    probes:
      pedal: {pin: driver.out, type: one-of, values: [0, 1]}
      pressure: {pin: sensor.out, type: less, unit: bar, limit: 100}
      speed: {pin: vehicle.out, type: in-interval, unit: km/h, min: 0, max: 130}
plan:
- case: brakes in time
  diagram: brake
  analysis:
  - kind: response
    name: pressure builds up
    when: "pedal = 1"
    then: "pressure > 50"
    within: [0.02, 0.15]
  - kind: trigger
    name: braking
    while: "pedal = 1"
    duration: {min: 1.5, max: 2.5}
    steps:
    - kind: calculation
      name: pressure is held
      expression: "pressure between: 75 and: 85"
      tolerate: 0.25
    - kind: calculation
      name: loses 20 km/h
      expression: "start speed - speed >= 20"
      holds: once
  - kind: trigger
    name: released
    at: "pedal < previous pedal"
    window: [0.3, 1.3]
    steps:
    - kind: probe
      name: no drag
      signal: pressure
      type: less
      limit: 3
  - kind: plot
    name: Braking
    signals: [pedal, pressure, speed]
- case: a sticking valve is noticed
  diagram: brake
  variables: {valveDelay: 0.5}
  analysis:
  - kind: assertion
    description: The valve opens half a second late, so the check must fail
    expect: {verdict: FAILED, text: "too late: *"}
    steps:
    - kind: response
      name: pressure builds up
      when: "pedal = 1"
      then: "pressure > 50"
      within: [0.02, 0.15]
layout:
  brake:
    driver: [0, 0]
    valve: [260, 0]
    hydraulics: [520, 0]
    sensor: [780, -80]
    vehicle: [780, 100]
