"""Tools for a model, and the MCP server that offers them."""
