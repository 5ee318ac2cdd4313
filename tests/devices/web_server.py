"""A unit's web server for http_test.cpp. It answers with what it was asked, unless the path names a fault."""

import http.server
import json
import time

STATUS = {"/missing": 404, "/login": 401, "/moved": 302, "/away": 302}


class Unit(http.server.BaseHTTPRequestHandler):
    has_crashed = False

    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        if self.path == "/slow":
            time.sleep(100)
        if self.path == "/crash" and not Unit.has_crashed:
            Unit.has_crashed = True
            return
        asked = [self.command, self.path, body, self.headers.get("Content-Type"), self.headers.get("Token")]
        text = "no" if self.path in ("/missing", "/page") else json.dumps(asked)
        self.send_response(STATUS.get(self.path, 200))
        self.send_header("Content-Length", len(text) + (self.path == "/cut"))
        self.send_header("Location", f"http://localhost:{server.server_port}/" if self.path == "/away" else "/here")
        self.end_headers()
        self.wfile.write(text.encode())

    do_GET = do_POST = do_PUT = answer


server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Unit)
print(server.server_port, flush=True)
server.serve_forever()
