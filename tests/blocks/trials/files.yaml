file.read:
- {files: {a: "\uFEFFä\nb"}, with: {file: a}, out: ["ä\nb"]}
- {with: {file: none}, error: No such file}
- {with: {file: .}, error: not an ordinary file}
file.read-lines:
- {files: {a: "\uFEFFa\r\n\nb", b: ""}, feed: {file: [a, b, a]}, out: [a, "", b, a, "", b]}
file.append:
- {files: {a: "old\n"}, with: {file: a}, in: [text, 1.5, [1, b], "two\nlines"], leaves: {a: "old\ntext\n1.5\n[1, \"b\"]\ntwo\\nlines\n"}}
- {with: {file: /dev/full, in: a}, error: No space left}
- {with: {file: none/a, in: a}, error: No such file}
file.write:
- {files: {a: old and long}, feed: {file: [a, b], in: [new, [1, b]]}, leaves: {a: new, b: "1\nb\n"}}
- {with: {file: none/a, in: a}, error: cannot write}
- {with: {file: ., in: a}, error: not an ordinary file}
file.exists:
- {files: {a: ""}, feed: {file: [a, b]}, out: [true, false]}
file.remove:
- {files: {a: x}, feed: {file: [a, a]}, steps: {there: {block: file.exists, with: {file: a}, enable: it/done}}, gives: {there.out: [false, false]}}
- {with: {file: .}, error: not an ordinary file}
csv.read:
- files: {a: "\uFEFFserial, volts,note\r\n0012, 3.30,\"a, \"\"b\"\"\r\n\r\nc\"\r\n\r\n,,\r\n7,-1,"}
  with: {file: a}
  out: [{serial: "0012", volts: 3.3, note: "a, \"b\"\n\nc"}, {serial: 7, volts: -1, note: null}]
- {files: {a: "a\tb\n\t1,5\n"}, with: {file: a, delimiter: tab}, out: [{a: null, b: "1,5"}]}
- {files: {a: "a,b\n1,2\n3\n"}, with: {file: a}, error: "a:3: the row has 1 cells"}
- {files: {a: "a\n\"x\n"}, with: {file: a}, error: "a:2: a quote is never closed"}
- {files: {a: "\"a\";\"b\"\n"}, with: {file: a}, error: is the delimiter right}
- {files: {a: "a,a\n"}, with: {file: a}, error: same heading}
- {files: {a: "a,b\n[10:00:00] x,\" 1,2\n3,4 \"\n"}, with: {file: a}, out: [{a: "[10:00:00] x", b: " 1,2\n3,4 "}]}
- {files: {a: "a\r1\r"}, with: {file: a}, error: carriage return alone}
- {files: {a: ""}, with: {file: a}, error: is empty}
csv.append:
- {with: {file: a}, in: [{n: -1, +5V: "=1+1"}, {n: null, +5V: "a,\"b"}], leaves: {a: "n,'+5V\n-1,'=1+1\n,\"a,\"\"b\"\n"}}
- {files: {a: "\uFEFF\"x\",\"y\"\r\n1,2"}, with: {file: a}, in: [{x: 3, y: 4}, [5, 6]], leaves: {a: "\uFEFF\"x\",\"y\"\r\n1,2\n3,4\n5,6\n"}}
- {files: {a: "x,y\n"}, with: {file: a}, in: [{y: 1, x: 2}], error: has the columns, leaves: {a: "x,y\n"}}
- {with: {file: a, in: 5}, error: must be a dictionary or an array}
- {with: {file: /dev/full, in: [1]}, error: No space left}
python.call:
- {files: {d.py: "def twice(x): return 2 * x"}, with: {file: d.py, function: twice, inputs: [x], python: /usr/bin/python3}, feed: {x: [1, a]}, gives: {out: [2, aa]}}
process.run:
- {with: {program: printf, arguments: ["%s\\n", "$HOME; `id` *", "", 5, ä]}, gives: {line: ["$HOME; `id` *", "", "5", ä], exit: [0]}}
- {with: {program: sh, arguments: [-c, "printf 'a\\r\\nb'; printf c >&2; exit 3"]}, gives: {line: [a, b], error-line: [c], exit: [3]}}
- {with: {program: sh, arguments: [-c, "echo first >&2; echo why >&2; exit 3"]}, failed: "sh exited with code 3: first | why"}
- {with: {program: sh, arguments: [-c, "kill -KILL $$"]}, gives: {exit: [137]}, failed: ended by signal 9}
- {with: {program: cat}, feed: {stdin: ["a\nb", [1, 2], null]}, gives: {line: [a, b, "1", "2"]}}
- {files: {a: here}, with: {program: cat, arguments: [a]}, gives: {line: [here]}}
- {files: {sub/a: there}, with: {program: cat, arguments: [a], folder: sub}, gives: {line: [there]}}
- {with: {program: sh, arguments: [-c, "echo $A ${HOME-gone}"], environment: {A: 1, HOME: null}}, gives: {line: [1 gone]}}
- {with: {program: no-such-program}, error: there is no program "no-such-program" in PATH}
- {with: {program: ls -l}, error: its arguments belong in}
- {files: {tool: ""}, with: {program: tool}, error: write ./tool}
- {files: {tool: ""}, with: {program: ./tool}, error: Permission denied}
- {with: {program: ./tool}, error: there is no program /}
- {with: {program: "true", folder: none}, error: there is no folder}
- {with: {program: echo, arguments: [[a]]}, error: argument 1 must be text}
- {with: {program: echo, arguments: ["a\0b"]}, error: NUL}
- {with: {program: head, arguments: [-c, 16777217, /dev/zero]}, gives: {line: []}, error: limit of 16 MiB}
- {with: {program: head, arguments: [-c, 16777217, /dev/zero]}, gives: {exit: [0]}}
- with: {program: seq, arguments: [100000]}
  steps: {rest: {block: flow.drop, with: {count: 99999}, from: {in: it.line}}}
  gives: {rest.out: ["100000"]}
# More input than a pipe holds, for a program that reads it and for one that does not.
- keys: {from: {stdin: all.out}}
  feed: {program: [wc, "true"]}
  with: {arguments: [-l]}
  steps:
    numbers: {block: values.range, with: {from: 1, to: 100000}}
    all: {block: flow.gather, with: {count: 50000}, from: {in: numbers.out}}
  gives: {line: ["50000"], exit: [0, 0]}
