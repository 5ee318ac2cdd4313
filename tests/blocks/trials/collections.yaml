array.build:
- {with: {inputs: [flag, n], flag: -n}, feed: {n: [1, 2]}, out: [[-n, 1], [-n, 2]]}
- {with: {inputs: [a, a], a: 1}, refused: names that differ}
array.get:
- {with: {in: [a, b, c]}, feed: {index: [1, -1]}, out: [a, c]}
- {with: {in: [a], index: 2}, error: no item 2 in an array of 1}
- {with: {in: [a], index: 0, if-missing: skip}, error: count from 1}
- {with: {index: 2, if-missing: skip}, in: [[a], [a, b]], out: [b]}
array.size:
- {in: [[], [a, b]], out: [0, 2]}
- {in: [ab], error: must be a list}
array.slice:
- {with: {from: 2}, in: [[a, b, c], [a]], out: [[b, c], []]}
- {with: {from: -3, to: -2}, in: [[a, b, c, d]], out: [[b, c]]}
- {with: {to: 3}, in: [[a, b]], error: no items 1 to 3}
array.sort:
- {in: [[10, 2.5, 9], [b, a], []], out: [[2.5, 9, 10], [a, b], []]}
- {in: [[1, .nan]], error: cannot be compared}
- {in: [[1, a]], error: cannot be compared}
array.concatenate:
- {with: {a: [1], b: [[2], 3]}, out: [[1, [2], 3]]}
array.statistics:
- {in: [[2, 4, 4, 4, 5, 5, 7, 9]], roughly: true, gives: {count: [8], min: [2], max: [9], mean: [5], median: [4.5], deviation: [2]}}
- {in: [[1, .nan], []], gives: {count: [2, 0], max: [.nan, .nan], median: [.nan, .nan]}}
- {in: [[1, a]], error: value 2 is "a"}
dictionary.build:
- {with: {inputs: [serial, U in V], serial: A1}, feed: {U in V: [5]}, out: [{serial: A1, U in V: 5}]}
- {variables: {v: [a]}, with: {inputs: {var: v}}, error: cannot come from a variable}
dictionary.get:
- {with: {key: a}, in: [{a: 1}, {a: null}], out: [1, null]}
- {with: {key: [channels, -1, volts]}, in: [{channels: [{volts: 1}, {volts: 2}]}], out: [2]}
- {with: {key: vlots}, in: [{volts: 1}], error: did you mean "volts"}
- {with: {key: a, if-missing: skip}, in: [{}, {a: 1}], out: [1]}
- {with: {key: a, if-missing: skip}, in: [text], error: cannot be looked up}
dictionary.set:
- {with: {key: a, value: 2}, in: [{a: 1, b: 1}, {b: 1}], out: [{a: 2, b: 1}, {b: 1, a: 2}]}
dictionary.keys:
- {in: [{b: 1, a: 2}], out: [[b, a]]}
json.parse:
- {in: [' {"z": [1, -2.5e1, true, null], "a": {}, "big": 123456789012345678901234567890} '], out: [{z: [1, -25.0, true, null], a: {}, big: 123456789012345678901234567890}]}
- {in: ['"\"\\\/\n\u00E4\ud83d\ude00"', "[NaN]", "9007199254740993"], out: ["\"\\/\nä😀", [.nan], 9007199254740993]}
- {in: ["{\"a\": 1,\n \"a\": 2}"], error: 'line 2, column 5: the key "a" is repeated'}
- {in: ["[1,]"], error: a value is expected}
- {in: ["[1"], error: ", is expected"}
- {in: ["{,}"], error: '" is expected'}
- {in: ['"a'], error: no closing quote}
- {in: ['"\u12g4"'], error: escape is unknown}
- {in: ['"\'], error: escape is unknown}
- {in: ["012"], error: is no value}
- {in: ["1 2"], error: more after the value}
- {in: [""], error: a value is expected}
- keys: {from: {in: deep.out}}
  steps:
    zeros: {block: text.format, with: {template: "{n:0999d}", n: 0}}
    deep: {block: text.replace, with: {old: "0", new: "["}, from: {in: zeros.out}}
  error: nested more than 200 deep
json.format:
- {in: [{b: [1, .nan], a: "x\"", big: 18446744073709551616}], out: ['{"b": [1, "NaN"], "a": "x\"", "big": 18446744073709551616}']}
- {with: {layout: indented}, in: [{a: 1}], out: ["{\n  \"a\": 1\n}\n"]}
