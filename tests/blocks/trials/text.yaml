text.format:
- {with: {template: "VOLT {v:.3f} {unit}, {v}", unit: "%1{v}"}, feed: {v: [1.5]}, out: ["VOLT 1.500 %1{v}, 1.5"]}
- {with: {template: "{n:04X} {n:x} {n:08b} {n:4d} {m:04d} {f:.1e} {f:.2g}", n: 26, m: -5.0, f: 1234.5}, out: ["001A 1a 00011010   26 -005 1.2e+03 1.2e+03"]}
- {with: {template: '{"a": {"b":{x}}} {{x}} {}', x: 1}, out: ['{"a": {"b":1}} {x} {}']}
- {variables: {t: "<{x}>"}, with: {template: {var: t}, x: 1}, out: ["<1>"]}
- {variables: {t: "{y}"}, with: {template: {var: t}, x: 1}, error: '"y" needs a wire'}
- {with: {template: "{x:d}", x: 1.5}, error: must be a whole number}
- {with: {template: "{x:.1f}", x: .nan}, error: must be a finite number}
- {with: {template: "{x}"}, feed: {x: [null]}, error: has no value}
- {with: {template: "{x:.3}", x: 1}, refused: unknown format}
- {with: {template: "{x}"}, refused: '"x" needs a wire'}
text.to-number:
- {in: [" +1.5E-3\r", "0x1F", "123456789012345678901", 2, ["1", "2.5"]], out: [0.0015, 31, 123456789012345678901, 2, [1, 2.5]]}
- {with: {decimal: ","}, in: ["1,5"], out: [1.5]}
- {with: {decimal: ","}, in: ["1.234"], error: with a decimal comma}
- {in: ["1,234"], error: with a decimal point}
- {in: ["5 V"], error: is not a number}
- {in: [""], error: is not a number}
- {in: [null], error: is not a number}
text.split:
- {in: [" a \t b\n"], out: [[a, b]]}
- {with: {separator: ","}, in: ["a,,b"], out: [[a, "", b]]}
text.join:
- {with: {separator: "-"}, in: [[a, 1], []], out: [a-1, ""]}
text.trim:
- {in: [" a b\r\n"], out: [a b]}
text.replace:
- {with: {old: ".", new: ""}, in: [a.b.c], out: [abc]}
- {with: {old: "", new: x}, in: [a], error: must not be empty}
text.match:
- {with: {pattern: 'E\d+'}, in: [got E12, fine], out: [true, false]}
- {with: {pattern: '^(a+)+$'}, in: [aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab], error: too many steps}
- {with: {pattern: "("}, in: [a], refused: is not a regular expression}
- {with: {pattern: "1"}, in: [1], error: must be text}
text.capture:
- {with: {pattern: '(?<volts>[\d.]+) (?<prefix>m)?V'}, in: [U = 3.3 V, 5 mV], gives: {out: ["3.3", "5"], volts: ["3.3", "5"], prefix: [null, m]}}
- {with: {pattern: '\d+', if-missing: skip}, in: [a, b12], out: ["12"]}
- {with: {pattern: '\d+'}, in: [a], error: is not found in "a"}
- {with: {pattern: '(?<out>a)'}, in: [a], refused: cannot be called "out"}
