# A suite as format 1 stores it. Every later version must open it whole, so this file is never edited.
pinwatch: 1
description: Every part of the format
variables:
  gain: 2
  serial: "0012"
  tiny: 1.0e-07
  odd: [.nan, -.inf, null, true, 123456789012345678901234567890]
  verbatim: {literal: {var: gain}}
devices:
  supply: {type: acme.supply, host: localhost, port: 5025, description: Of a plugin that is not there}
diagrams:
  scale:
    description: Multiplies
    inputs: [x]
    outputs: {y: times.out}
    steps:
      times:
        block: math.multiply
        with: {b: {var: gain}}
        from: {a: input.x}
  main:
    steps:
      source:
        block: values.list
        with: {values: [1, 2, 3], times: [0, 1, 2]}
        buffered: true
      scaled:
        block: diagram
        with: {name: scale}
        from: {x: source.out}
        timeout: 5
        on-timeout: FAILED
        retries: 1
      both:
        block: script
        with:
          code: |-
            "Two lines"
            a + (b ifNil: [0])
          inputs: [a, b]
        from: {a: [source.out, scaled.y], b: source/duration}
        trigger: any
        hold: [b]
      watchdog:
        block: flow.delay
        with: {seconds: 60}
        cancel: source/done
        background: true
      expected:
        block: verdict.set
        with: {verdict: ERROR, text: 'Error #54'}
        enable: [source/done, watchdog/done]
        expect: {verdict: [ERROR, FAILED], message: "*#54", max-time: 9}
      unused:
        block: verdict.set
        with: {verdict: FAILED}
        skip: true
        description: Skipped
    probes:
      level: {pin: scaled.y, type: in-interval, min: 1.6, max: 6.4, learned: {values: 3, cases: 1}}
      shape: {pin: source.out, type: envelope, times: [0, 2], lower: [0, 2], upper: [2, 4], slack: 0.1}
      rising: {pin: source.out, type: increasing, strict: true, reset: case, groups: [order], unit: V}
      safe: {pin: both.out, type: less, limit: 100, guard: true, on-fail: stop}
      idle: {pin: unused/error, type: matches, pattern: "E*", mode: inactive, optional: true, margin: 0}
    notes:
    - text: A note
      at: [0, -80]
  scan:
    outputs: {unit: id.out}
    steps:
      id:
        block: values.constant
        with: {value: {var: serial}}
plan:
- group: all
  setup: scan
  teardown: scan
  teardown-timeout: 10
  tags: [frozen]
  clock: simulated
  items:
  - case: main
    diagram: main
    each:
    - {id: first}
    - {id: second}
    repeat: 2
    retries: 1
    timeout: 100
    required: true
    analysis:
    - kind: episode
      name: whole
      steps:
      - kind: trigger
        while: "level > 3"
        cut: accept
        steps:
        - {kind: probe, signal: level, type: increasing}
      - kind: assertion
        description: Must be caught
        expect: {verdict: FAILED}
        steps:
        - {kind: calculation, expression: "level < 5"}
      - kind: if
        condition: "gain = 2"
        steps:
        - {kind: response, when: "level > 3", then: "level > 5", within: [0, 1]}
        else:
        - {kind: plot, signals: [level]}
      - kind: switch
        expression: "unit"
        cases:
        - value: "0012"
          steps:
          - {kind: calculation, expression: "level * 2", store: twice}
        default:
        - {kind: export, signals: [level], file: out.csv, enabled: false}
  - case: from a file
    variables: {log: drive.csv}
    skip: true
    learn: false
    signals:
      speed: {file: {var: log}, signal: Speed, offset: 1.5, missing: NONE, max-age: 2, separator: ;}
layout:
  scale:
    (inputs): [-200, 0]
    times: [0, 0.5]
    (outputs): [240, 0]
  main:
    source: [0, 0]
