signal.noise:
- {with: {deviation: 0}, in: [1, .nan], out: [1.0, .nan]}
# The same seed gives the same noise, and it has the deviation that was asked for.
- with: {deviation: 2, seed: 7}
  keys: {from: {in: flat.out}}
  steps:
    flat: {block: signal.generator, with: {amplitude: 0, duration: 100}}
    twin: {block: signal.noise, with: {deviation: 2, seed: 7}, from: {in: flat.out}}
    all: {block: flow.gather, with: {count: 10000}, from: {in: it.out}}
    others: {block: flow.gather, with: {count: 10000}, from: {in: twin.out}}
    same: {block: logic.compare, with: {relation: equal}, from: {a: all.out, b: others.out}}
    figures: {block: array.statistics, from: {in: all.out}}
    spread: {block: logic.in-interval, with: {min: 1.95, max: 2.05}, from: {in: figures.deviation}}
  gives: {same.out: [true], spread.out: [true]}
signal.moving-average:
- {with: {window: 2}, in: [1, 3, .nan, 5, 7], out: [1.0, 2.0, .nan, .nan, 6.0]}
- {with: {window: 2}, in: [a], error: must be a number}
signal.rms:
- {with: {window: 2}, in: [-1, 7, 1, .nan], out: [1.0, 5.0, 5.0, .nan]}
# The cutoff is that of a time constant of 1 s, for which the response to the ramp t is t - 1 + exp(-t).
signal.low-pass:
- {with: {cutoff: 0.15915494309189535}, in: [0, 0.1, 1, 3], times: [0, 0.1, 1, 3], roughly: true, out: [0, 0.004837418036, 0.367879441171, 2.049787068368]}
- {with: {cutoff: 1}, in: [5, .nan, 5], times: [0, 1, 2], out: [5.0, .nan, 5.0]}
- {with: {cutoff: 1}, in: [0, 1000], error: "must rise, but 0 s follows 0 s"}
- {with: {cutoff: 0.25, order: 2}, in: [0, 1, 1], times: [0, 1, 2], roughly: true, out: [0, 0.292893218813, 0.878679656440]}
- {with: {cutoff: 1, order: 2}, in: [0, 1], times: [0, 1], error: "1 Hz is not below half the sample rate"}
signal.band-pass:
- {with: {low: 0.1, high: 0.3, order: 1}, in: [7, 8, 8], times: [0, 1, 2], roughly: true, out: [0, 0.420807779838, 0.606999856268]}
signal.high-pass:
- {with: {cutoff: 0.15915494309189535}, in: [7, 8, 10], times: [0, 1, 3], roughly: true, out: [0, 0.632120558829, 0.950212931632]}
signal.derivative:
- {in: [1, 2, 8, .nan], times: [0, 0.5, 2.5, 3], out: [2.0, 3.0, .nan], stamps: [0.5, 2.5, 3]}
- {in: [.inf], out: [.inf]}
- {in: [1, 2], times: [1, 0], error: must rise}
signal.integral:
- {with: {initial: 10}, in: [0, 2, 2, .nan, 1, 1], times: [0, 1, 4, 5, 6, 7], out: [10.0, 11.0, 17.0, .nan, .nan, .nan]}
signal.plant:
- {with: {time-constant: 2, gain: 10}, in: [1, 0, 0], times: [0, 2, 4], roughly: true, out: [0, 6.321205588286, 2.325441579348]}
- {with: {time-constant: 1, initial: 20}, in: [20, .nan], times: [0, 1], out: [20.0, .nan]}
- {with: {time-constant: 1}, in: [1, 1], times: [1, 0], error: must not fall}
signal.edges:
- {in: [true, false, false, true], times: [0, 1, 2, 3], gives: {rising: [3.0], falling: [1.0]}}
- {with: {level: 5, hysteresis: 2}, in: [0, 5.5, 6, 4.5, 7, 3], times: [0, 1, 2, 3, 4, 5], gives: {rising: [2.0], falling: [5.0]}}
- {in: [0, .nan], error: must be finite}
- {in: [high], error: must be a number}
signal.resample:
- {with: {rate: 1}, in: [0, 5, 9], times: [10, 12.5, 13], roughly: true, out: [0, 2, 4, 9], stamps: [10, 11, 12, 13]}
- {with: {rate: 10, method: hold}, in: [1, 2], times: [0, 0.3], out: [1.0, 1.0, 1.0, 2.0]}
- {with: {rate: 1}, in: [1, .nan, 1, 1], times: [0, 0.3, 0.6, 1], out: [1.0, .nan, 1.0]}
- {with: {rate: 1, method: hold}, in: [1, .nan], times: [0, 1.5], out: [1.0, 1.0, .nan]}
signal.time:
- {in: [a, b], times: [1, 2.5], out: [1.0, 2.5]}
