pinwatch: 1
description: An end-of-line test as a step list, with a library, a console login and a table of limits. The board is a script. Set variant to B to see it fail the limits of the other variant, and load to 30 to make it pass them.
use: {psu: end-of-line/supply.pinwatch.yaml}
limits: {file: end-of-line/limits.csv}
variables:
  serial: SN-0001
  variant: A
  load: 60
devices:
  board: {type: program, program: sh, arguments: [end-of-line/board.sh]}
diagrams:
  board_test:
    steps:
      power_on:
        block: diagram
        with: {name: psu.switch_on}
      voltage:
        block: scpi.query
        with: {device: supply, command: "MEAS:VOLT?"}
        enable: power_on/done
      current:
        block: scpi.query
        with: {device: supply, command: "MEAS:CURR?"}
        enable: voltage/done
      boot:
        block: console.expect
        with: {device: board, pattern: "login: ", fail: [Kernel panic]}
        enable: current/done
        on-fail: stop
      log_in:
        block: console.send
        with: {device: board, text: "root"}
        enable: boot/done
      shell:
        block: console.expect
        with: {device: board, pattern: "# ", fail: [Login incorrect]}
        enable: log_in/done
        on-fail: stop
      firmware:
        block: console.command
        with: {device: board, command: "version", prompt: "# "}
        enable: shell/done
      write_serial:
        block: console.command
        with: {device: board, command: "serial {number}", prompt: "# ", number: {var: serial}}
        enable: firmware/done
      read_serial:
        block: console.command
        with: {device: board, command: "serial", prompt: "# "}
        enable: write_serial/done
    probes:
      voltage: {pin: voltage.out, type: in-interval, unit: V, min: 11.9, max: 12.1}
      current: {pin: current.out, type: in-interval, unit: A, min: 0.18, max: 0.22, on-fail: stop}
      firmware: {pin: firmware.out, type: equal, value: 2.4.1}
      read_serial: {pin: read_serial.out, type: equal, value: {var: serial}}
plan:
- case: board
  diagram: board_test
  teardown: psu.switch_off
layout:
  board_test:
    (view): list
