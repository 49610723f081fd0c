"""An empty handler in plain Flask, with nothing of ours."""

from flask import Flask

app = Flask(__name__)
app.add_url_rule("/v1/floor", "floor", dict, methods=["POST"])
