math.add:
- {feed: {a: [1, 9223372036854775807, [1, 2]], b: [0.5, 1, 10]}, out: [1.5, 9223372036854775808, [11, 12]]}
- {with: {a: "1", b: 1}, error: is not a number}
math.subtract:
- {feed: {a: [5, .nan], b: [7, 1]}, out: [-2, .nan]}
math.multiply:
- {with: {a: [1, 2], b: [3, 4]}, out: [[3, 8]]}
math.divide:
- {feed: {a: [1, 6], b: [10, 3]}, out: [0.1, 2]}
- {with: {a: 1.0, b: 0}, error: division by zero}
math.modulo:
- {feed: {a: [7, -1, 5.5, .inf], b: [3, 360, 2, 2]}, out: [1, 359, 1.5, .nan]}
- {with: {a: 1, b: 0}, error: division by zero}
math.power:
- {feed: {a: [2, 2, 9, .nan, 1], b: [64, -1, 0.5, 0, .nan]}, out: [18446744073709551616, 0.5, 3.0, .nan, .nan]}
math.min:
- {feed: {a: [1, .nan, 1, .inf, [1, 9]], b: [2, 1, .nan, 5, 5]}, out: [1, .nan, .nan, .nan, [1, 5]]}
- {with: {a: [1], b: [1, 2]}, error: differ in size}
math.max:
- {feed: {a: [1, 1], b: [2.5, .nan]}, out: [2.5, .nan]}
- {with: {a: null, b: 1}, error: nil is not a number}
math.absolute:
- {in: [-2, -0.5, -9223372036854775808, [-1, 1], .nan], out: [2, 0.5, 9223372036854775808, [1, 1], .nan]}
math.round:
- {in: [2.5, -2.5, 0.49999999999999994, .nan], out: [3, -3, 0, .nan]}
- {with: {decimals: 2}, in: [3.14159, 0.125], out: [3.14, 0.13]}
math.scale:
- {with: {factor: 0.5, offset: -40}, in: [100, [80]], out: [10.0, [0.0]]}
math.function:
- {with: {function: sqrt}, in: [9, -1, [4]], out: [3.0, .nan, [2.0]]}
- {with: {function: log10}, in: [1000], roughly: true, out: [3]}
- {with: {function: atan}, in: [.inf], out: [.nan]}
math.interpolate:
- {with: {x: [0, 10, 20], y: [100, 50, 40]}, in: [0, 5, 10, 20, 21, -1, .nan], out: [100.0, 75.0, 50.0, 40.0, .nan, .nan, .nan]}
- {with: {x: [1, 1], y: [1, 2]}, in: [1], error: must rise}
- {with: {x: [1, 2], y: [1]}, in: [1], error: same size}
math.bits:
- {with: {first: 4, count: 4}, in: [0xA5, -1], out: [10, 15]}
- {with: {first: 63}, in: [9223372036854775808, 1], out: [1, 0]}
- {with: {first: 0}, in: [.nan], error: must be a whole number}
script:
- {with: {code: "in > 1 ifTrue: [state := (state ifNil: [0]) + in]"}, in: [1, 2, 3], out: [2, 5]}
- {with: {code: "a - b", inputs: [a, b], b: 1}, feed: {a: [3]}, out: [2]}
logic.compare:
- {with: {relation: less, b: 2}, feed: {a: [1, 2.0, 3]}, out: [true, false, false]}
- {with: {relation: less-or-equal, b: 2}, feed: {a: [1, 2.0, 3]}, out: [true, true, false]}
- {with: {relation: greater, b: b}, feed: {a: [a, b, c]}, out: [false, false, true]}
- {with: {relation: greater-or-equal, b: 2}, feed: {a: [1, 2.0, 3]}, out: [false, true, true]}
- {with: {relation: equal}, feed: {a: [1, [1], true], b: [1.0, [2], true]}, out: [true, false, true]}
- {with: {relation: not-equal}, feed: {a: [1, [1]], b: [1.0, [2]]}, out: [false, true]}
- {with: {relation: not-equal, a: .nan, b: 1}, error: must be finite}
- {with: {relation: not-equal, a: "0", b: 0}, error: cannot be compared}
- {with: {relation: less, a: [1], b: [2]}, error: cannot be compared}
logic.in-interval:
- {with: {min: 1, max: .inf}, in: [0.9, 1, 1e9], out: [false, true, true]}
- {with: {min: 1, max: 2}, in: [.nan], error: must be finite}
- {with: {min: 2, max: 1}, in: [1], error: is no interval}
- {with: {in: 1, max: 2}, feed: {min: [.nan]}, error: is no interval}
logic.and:
- {feed: {a: [false, false, true, true], b: [false, true, false, true]}, out: [false, false, false, true]}
logic.or:
- {feed: {a: [false, false, true, true], b: [false, true, false, true]}, out: [false, true, true, true]}
logic.xor:
- {feed: {a: [false, false, true, true], b: [false, true, false, true]}, out: [false, true, true, false]}
logic.not:
- {in: [true, false], out: [false, true]}
- {in: [0], error: true or false}
- {in: [null], error: has no value}
logic.choose:
- {with: {if-true: a, if-false: b}, feed: {condition: [true, false]}, out: [a, b]}
