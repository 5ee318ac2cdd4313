#!/bin/sh
# Stands in for the console of a board. For a real one, give the device the type serial.

echo "Booting..."
while printf 'board login: ' && read -r user && [ "$user" != root ]; do
    echo "Login incorrect"
done

serial=none
while printf '# ' && read -r command argument; do
    case $command in
    version) echo 2.4.1 ;;
    serial) if [ -n "$argument" ]; then serial=$argument; else echo "$serial"; fi ;;
    "") ;;
    *) echo "$command: not found" ;;
    esac
done
