"""The page's websocket, which a test can slow down or cut while the server stays up."""


class Line:
    def __init__(self):
        self._slow, self._held, self._ends, self.sent = False, [], (), []
        self.slow_after = None  # says which of the browser's messages slows the line down

    def install(self, page):
        page.route_web_socket("**/_stcore/stream", self._connect)
        self.page = page

    def _connect(self, browser):
        server = browser.connect_to_server()
        self._ends = browser, server
        server.on_message(lambda data: self._pass(browser, data))
        browser.on_message(lambda data: self._up(server, data))

    def _up(self, server, data):
        self.sent.append(data)
        server.send(data)
        if self.slow_after and self.slow_after(data):
            self._slow, self.slow_after = True, None

    def _pass(self, browser, data):
        if self._slow:
            self._held.append((browser, data))
        else:
            browser.send(data)

    def slow_down(self):
        """The server's answers wait."""
        self._slow = True

    def catch_up(self):
        self._slow = False
        while self._held:
            browser, data = self._held.pop(0)
            browser.send(data)

    def cut(self):
        """What was still on its way is lost."""
        self._slow, self._held = False, []
        self.page.route("**/_stcore/health", lambda route: route.abort())
        for end in self._ends:
            end.close()

    def mend(self):
        self.page.unroute("**/_stcore/health")
