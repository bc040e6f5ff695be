"""Find secrets in text, by the table in protocol/secrets.yaml."""
