flow.delay:
- {with: {seconds: 2}, in: [a, b], out: [a, b], stamps: [2, 4]}
- {with: {seconds: 1}, out: [true]}
flow.timer:
- {with: {interval: 0.5, count: 3}, out: [1, 2, 3], stamps: [0, 0.5, 1]}
- {with: {interval: 1}, keys: {background: true}, steps: {work: {block: flow.delay, with: {seconds: 2.5}}}, out: [1, 2, 3]}
flow.poll-until:
- with: {within: 10, interval: 2}
  keys: {from: {in: tries.out, condition: ready.out}}
  steps:
    start: {block: values.constant, with: {value: true}}
    ask: {block: flow.merge, from: {in: [start.out, it.again]}}
    tries: {block: flow.count, from: {in: ask.out}}
    ready: {block: logic.compare, with: {relation: equal, b: 3}, from: {a: tries.out}}
  out: [3]
  stamps: [4]
  verdict: SUCCESS
- with: {within: 5, interval: 2}
  keys: {from: {condition: ready.out}}
  steps:
    start: {block: values.constant, with: {value: true}}
    ask: {block: flow.merge, from: {in: [start.out, it.again]}}
    ready: {block: values.constant, with: {value: false}, enable: ask.out}
  gives: {again: [true, true, true], out: []}
  stamps: [2, 4, 5]
  failed: still false after 5 s
flow.route:
- {feed: {in: [1, 2, 3], condition: [true, false, true]}, gives: {if-true: [1, 3], if-false: [2]}}
- {feed: {in: [1], condition: [.nan]}, error: true or false}
flow.gate:
- in: [a, b, c]
  times: [1, 3, 5]
  keys: {from: {open: door.out}, hold: [open]}
  steps: {door: {block: values.list, with: {values: [false, true, false], times: [0, 2, 4]}}}
  out: [b]
flow.merge:
- keys: {from: {in: [a.out, b.out]}}
  steps: {a: {block: values.list, with: {values: [1, 3], times: [1, 3]}}, b: {block: values.list, with: {values: [2], times: [2]}}}
  out: [1, 2, 3]
flow.for-each:
- {in: [[a, b], [], [c]], gives: {out: [a, b, c], index: [1, 2, 1], count: [2, 0, 1]}}
flow.gather:
- {with: {count: 2}, in: [1, 2, 3, 4, 5], out: [[1, 2], [3, 4]]}
- keys: {from: {in: each.out, count: each.count}, hold: [count]}
  steps: {lists: {block: values.list, with: {values: [[1, 2, 3], [4]]}}, each: {block: flow.for-each, from: {in: lists.out}}}
  out: [[1, 2, 3], [4]]
flow.take:
- with: {count: 2}
  keys: {from: {in: endless.out}}
  steps: {endless: {block: flow.timer, with: {interval: 1}, cancel: it.enough}}
  gives: {out: [1, 2], enough: [true]}
- {with: {count: 1}, in: [a, b], out: [a]}
flow.drop:
- {with: {count: 2}, in: [a, b, c], out: [c]}
flow.count:
- {in: [a, null, c], out: [1, 2, 3]}
diagram:
# What a step remembers does not reach the next firing.
- with: {name: inner}
  diagrams: {inner: {inputs: [in], outputs: {out: n.out}, steps: {n: {block: flow.count, from: {in: input.in}}}}}
  in: [a, b]
  out: [1, 1]
variable.get:
- {variables: {v: 5}, with: {name: v}, out: [5]}
- {variables: {volts: 5}, with: {name: vlots}, error: did you mean "volts"}
variable.set:
- {variables: {v: 5}, with: {name: v}, in: [6, 7], steps: {get: {block: variable.get, with: {name: v}, enable: it/done}}, gives: {get.out: [6, 7]}}
- {with: {name: v, in: 1}, error: there is no variable "v"}
- {with: {name: a b, in: 1}, refused: cannot be the name}
