"""A VXI-11 instrument and its portmapper on 127.0.0.1, for as long as the command in the arguments runs.

Start it in a network namespace of its own, where port 111 is free. It prints each message that it gets.
"""
import fcntl
import socket
import socketserver
import struct
import subprocess
import sys
import threading
import time

PORTMAPPER = 100000
CREATE_LINK, WRITE, READ, DESTROY_LINK = 10, 11, 12, 23
TIMEOUT, COUNT_REACHED, END = 15, 1, 4
ANSWERS = {
    b"*IDN?": b"Maker,Model,1,1\n",
    b"SYST:ERR?": b'0,"No error"\n',
    b"VOLT?": b"1.5",
    b"CURV?": b"#71200000" + bytes([10, 7]) * 600000 + b"\n",
}


def words(*numbers):
    return struct.pack(f">{len(numbers)}I", *numbers)


def opaque(data):
    return words(len(data)) + data + bytes(-len(data) % 4)


class Link:
    unread = b""

    def reply(self, call):
        number, _, _, program, version, procedure = struct.unpack_from(">6I", call)
        at = 24
        for _ in "credentials", "verifier":
            at += 8 + (struct.unpack_from(">I", call, at + 4)[0] + 3) // 4 * 4
        result = self.locate(version, procedure) if program == PORTMAPPER else self.serve(procedure, call[at:])
        return words(number, 1, 0, 0, 0, 0) + result

    def locate(self, version, procedure):
        port = core.server_address[1]
        if procedure == 0:
            return b""
        return words(port) if version == 2 else opaque(b"127.0.0.1.%d.%d" % divmod(port, 256))

    def serve(self, procedure, arguments):
        if procedure == CREATE_LINK:
            return words(0, 1, 0, 1024)
        if procedure == WRITE:
            size = struct.unpack_from(">I", arguments, 16)[0]
            message = arguments[20:20 + size].strip()
            print("heard", message.decode(), flush=True)
            self.unread = ANSWERS.get(message, b"")
            return words(0, size)
        if procedure == READ:
            _, size, milliseconds = struct.unpack_from(">3I", arguments)
            if not self.unread:
                time.sleep(milliseconds / 1000)
                return words(TIMEOUT, 0, 0)
            size = min(size, 400000)
            piece, self.unread = self.unread[:size], self.unread[size:]
            asked = struct.unpack_from(">I", arguments, 4)[0]
            return words(0, END if not self.unread else COUNT_REACHED if size == asked else 0) + opaque(piece)
        if procedure == DESTROY_LINK:
            print("link given back", flush=True)
        return words(0) if procedure else b""


class OverTcp(socketserver.StreamRequestHandler):
    def handle(self):
        link = Link()
        while mark := self.rfile.read(4):
            reply = link.reply(self.rfile.read(struct.unpack(">I", mark)[0] & 0x7FFFFFFF))
            self.wfile.write(words(0x80000000 | len(reply)) + reply)


class OverUdp(socketserver.DatagramRequestHandler):
    def handle(self):
        self.wfile.write(Link().reply(self.rfile.read()))


if [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))]:
    sys.exit("this is no network namespace of its own")
SET_FLAGS, UP = 0x8914, 1
fcntl.ioctl(socket.socket(), SET_FLAGS, struct.pack("16sH22x", b"lo", UP))
socketserver.ThreadingTCPServer.daemon_threads = True
core = socketserver.ThreadingTCPServer(("127.0.0.1", 0), OverTcp)
for server in core, socketserver.ThreadingTCPServer(("127.0.0.1", 111), OverTcp), socketserver.UDPServer(("127.0.0.1", 111), OverUdp):
    threading.Thread(target=server.serve_forever, daemon=True).start()
sys.exit(subprocess.call(sys.argv[1:]))
