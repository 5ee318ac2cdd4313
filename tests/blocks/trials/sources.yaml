recording.read:
- {files: {a.csv: "time,x,y\n0,1,5\n2,3,6\n"}, with: {file: a.csv, signals: [y, x]}, gives: {x: [1, 3], y: [5, 6]}, stamps: [0, 2]}
- {with: {file: none.csv, signals: [x]}, error: none.csv}
values.constant:
- {with: {value: [1, a]}, out: [[1, a]]}
values.list:
- {with: {values: [1, a, null], times: [1, 2, 4]}, out: [1, a, null], stamps: [1, 2, 4]}
- {with: {values: [1, 2], times: [0]}, error: "2 values, but 1 times"}
values.range:
- {with: {from: 3, to: 1, step: -1}, out: [3, 2, 1]}
- {with: {from: 0, to: 0.3, step: 0.1}, out: [0.0, 0.1, 0.2, 0.3]}
- {with: {from: 0, to: 1, step: 0}, error: must not be 0}
values.sweep:
- {with: {from: 0.1, to: 0.5, count: 5}, out: [0.1, 0.2, 0.3, 0.4, 0.5]}
- {with: {from: -0.1, to: 0.2, count: 4}, out: [-0.1, 0.0, 0.1, 0.2]}
- {with: {from: 5, to: -5, count: 3}, out: [5.0, 0.0, -5.0]}
- {with: {from: 10, to: 100000, count: 5, scale: logarithmic}, out: [10.0, 100.0, 1000.0, 10000.0, 100000.0]}
- {with: {from: 0, to: 1, count: 3, scale: logarithmic}, error: cannot reach or cross 0}
- {with: {to: 1, count: 3}, feed: {from: [.nan]}, error: must be finite}
values.date:
- with: {}
  steps: {m: {block: text.match, with: {pattern: '^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(Z|[-+]\d\d:\d\d)$'}, from: {in: it.out}}}
  gives: {m.out: [true]}
- with: {format: yyyy_MM}
  steps: {m: {block: text.match, with: {pattern: '^\d{4}_\d\d$'}, from: {in: it.out}}}
  gives: {m.out: [true]}
signal.generator:
- {with: {rate: 4, duration: 1, amplitude: 2, offset: 1}, roughly: true, out: [1, 3, 1, -1], stamps: [0, 0.25, 0.5, 0.75]}
- {with: {shape: square, rate: 4, duration: 1}, out: [1.0, 1.0, -1.0, -1.0]}
- {with: {shape: triangle, rate: 4, duration: 1}, out: [0.0, 1.0, 0.0, -1.0]}
- {with: {shape: sawtooth, rate: 4, duration: 1}, out: [-1.0, -0.5, 0.0, 0.5]}
