class SecretNotFoundError(Exception):
    pass


def get(key):
    if key != "SOCRATIC_API_KEY":
        raise SecretNotFoundError(key)
    return "made-up-colab-secret"
