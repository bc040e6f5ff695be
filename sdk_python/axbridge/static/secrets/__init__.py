"""Secret fields in a parsed page. A port of the runtime's secrets folder."""
