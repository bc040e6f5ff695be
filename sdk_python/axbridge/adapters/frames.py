"""The script with which a driver finds a frame's element."""

FRAME_ELEMENT = """selector => selector.split(" >>> ")
  .reduce((host, part) => host && (host.shadowRoot || host).querySelector(part), document)"""
"""It takes one step of a slot's route, in the document that holds the element."""
