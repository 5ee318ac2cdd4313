pinwatch: 1
description: A simulated pump. Run it, then set the variable imbalance to 0.06 and run it again to see the probes catch the fault.
variables:
  imbalance: 0
diagrams:
  pump:
    steps:
      sensor:
        block: signal.generator
        with: {amplitude: 0.008, offset: 0.21, frequency: 0.1, rate: 20, duration: 60, noise: 0.003}
        description: The vibration of a healthy pump
      rotor:
        block: script
        with: {code: "time < 35 ifTrue: [in] ifFalse: [in + imbalance]"}
        from: {in: sensor.out}
        description: From 35 s on, an imbalance adds to the vibration
      smooth:
        block: signal.moving-average
        with: {window: 5}
        from: {in: rotor.out}
    probes:
      vibration:
        pin: smooth.out
        type: in-interval
        unit: g
        min: 0.197121911980107
        max: 0.223300209200873
        learned: {values: 1200, cases: 1}
      jolts:
        pin: rotor.out
        type: delta
        unit: g
        margin: 0.5
        limit: 0.0207901712297473
        learned: {values: 1200, cases: 1}
plan:
- case: pump runs smoothly
  diagram: pump
layout:
  pump:
    sensor: [0, 0]
    rotor: [260, 0]
    smooth: [520, 0]
