verdict.set:
- {with: {verdict: SUCCESS}, verdict: SUCCESS}
- {with: {verdict: FAILED, text: too hot}, failed: too hot}
- {with: {verdict: ERROR, text: no rig}, error: no rig}
verdict.check:
- {with: {condition: true}, verdict: SUCCESS}
- {with: {text: the lamp is lit}, feed: {condition: [true, false, true]}, failed: "not true: the lamp is lit"}
- {feed: {condition: ["true"]}, error: true or false}
report.log:
- {in: [a, [1]], log: [a, "[1]"]}
- {with: {level: warning, in: a}, log: ["warning: a"]}
report.plot:
- {with: {in: [1, 2], x: [2, 1], title: gain}, figures: [gain]}
- {with: {in: [1, 2], x: [1]}, error: "2 values, but 1 for x"}
operator.prompt:
- {variables: {v: "0012"}, with: {text: "Serial?", variable: v, pattern: '\d+'}, out: ["0012"], log: ['the variable v answered "Serial?" with "0012"']}
- {variables: {v: ""}, with: {text: "Lit?", variable: v, choices: [yes, no]}, error: "--set v=yes|no"}
- {with: {text: "Lit?"}, error: give the step a "variable"}
- {variables: {v: maybe}, with: {text: "Lit?", variable: v, choices: [yes, no]}, error: is not one of}
- {variables: {v: 12x}, with: {text: "Serial?", variable: v, pattern: '\d+'}, error: does not match}
probe.read:
- with: {probe: seen}
  keys: {enable: a/done}
  steps: {a: {block: values.list, with: {values: [1, 2]}}}
  probes: {seen: {pin: a.out, type: collect}}
  out: [[1, 2]]
probe.reset:
- with: {probes: seen}
  keys: {enable: a/done}
  steps: {a: {block: values.list, with: {values: [1, 2]}}, read: {block: probe.read, with: {probe: seen}, enable: it/done}}
  probes: {seen: {pin: a.out, type: collect}}
  gives: {read.out: [[]]}
probe.set-mode:
- with: {probes: low, mode: checking}
  steps: {a: {block: values.list, with: {values: [9]}, enable: it/done}}
  probes: {low: {pin: a.out, type: less, limit: 5, mode: inactive}}
  verdict: FAILED
