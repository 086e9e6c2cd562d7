import json
import os


def blocking_request(request_type, request="", timeout_sec=5, parent=None):
    """As in Colab, None means that the browser did not answer."""
    assert request_type == "get_ipynb"
    if "STAND_IN_NOTEBOOK" not in os.environ:
        return None
    with open(os.environ["STAND_IN_NOTEBOOK"], encoding="utf-8") as file:
        return {"ipynb": json.load(file)}
