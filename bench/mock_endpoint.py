"""An OpenAI-style embeddings endpoint on loopback, which answers at once with seeded random vectors."""
import json
import random
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DIMENSION = 384


def start() -> str:
    """Serves until Python ends, and returns the URL. A text's vector joins two ready halves, which its hash picks."""
    noise = random.Random(1)
    halves = [",".join(f"{noise.gauss(0, 0.05):.8f}" for _ in range(DIMENSION // 2)) for _ in range(2048)]

    def item(number: int, text: str) -> str:
        first, second = divmod(zlib.crc32(text.encode()) % len(halves) ** 2, len(halves))
        return f'{{"index":{number},"embedding":[{halves[first]},{halves[second]}]}}'

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_POST(self) -> None:
            texts = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["input"]
            body = f'{{"data":[{",".join(item(*each) for each in enumerate(texts))}]}}'.encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *ignored: object) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/v1/embeddings"
