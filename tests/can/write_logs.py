"""Writes the same frames in each format that python-can knows, into the folder that is given."""

import sys

import can  # type: ignore

for suffix in ("log", "asc", "blf"):
    with can.Logger(f"{sys.argv[1]}/peer.{suffix}") as logger:
        for index in range(6000):
            time = 1.7e9 + index / 100
            data = bytes([index % 100, 0x01])
            logger(can.Message(time, 0x100, False, data=data, channel=0))
            logger(can.Message(time, 0x100, False, is_remote_frame=True, dlc=2, channel=0))
            logger(can.Message(time, 0x100, True, data=b"\xff\xff", channel=0))
            if index % 1000 == 0:
                logger(can.Message(time, 0x300, False, is_fd=True, data=bytes(range(64)), channel=0))
                logger(can.Message(time, is_error_frame=True, channel=0))
