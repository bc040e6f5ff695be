// Generated from protocol/ by `make generate`. Do not edit.
import type { ToolSchema } from "../tools/arguments";

/** The tools that the runtime runs. */
export const TOOLS: Record<string, ToolSchema> = {
  snapshot: {
    acts: false,
    required: [],
    arguments: {
      mode: {"type": "string", "enum": ["compact", "interactive"]},
      cursor: {"type": "string"},
      root: {"type": "string", "pattern": "^e[0-9]+$"},
      max_text_length: {"type": "integer", "minimum": 0},
      viewport_only: {"type": "boolean"},
      include_urls: {"type": "boolean"},
    },
  },
  find: {
    acts: false,
    required: [],
    arguments: {
      role: {"type": "string"},
      name: {"type": "string"},
      text: {"type": "string"},
    },
  },
  read: {
    acts: false,
    required: [],
    arguments: {
      cursor: {"type": "string"},
      root: {"type": "string"},
      include_urls: {"type": "boolean"},
    },
  },
  ground: {
    acts: false,
    required: ["goal"],
    arguments: {
      goal: {"type": "string"},
      limit: {"type": "integer", "minimum": 1, "maximum": 100},
    },
  },
  click: {
    acts: true,
    required: ["ref"],
    arguments: {
      ref: {"type": "string", "pattern": "^e[0-9]+$"},
    },
  },
  fill: {
    acts: true,
    required: ["ref"],
    arguments: {
      ref: {"type": "string", "pattern": "^e[0-9]+$"},
      text: {"type": "string"},
      secret: {"type": "string"},
    },
  },
  select: {
    acts: true,
    required: ["ref", "options"],
    arguments: {
      ref: {"type": "string", "pattern": "^e[0-9]+$"},
      options: {"type": "array", "items": {"type": "string"}},
    },
  },
  check: {
    acts: true,
    required: ["ref"],
    arguments: {
      ref: {"type": "string", "pattern": "^e[0-9]+$"},
      checked: {"type": "boolean"},
    },
  },
  press: {
    acts: true,
    required: ["key"],
    arguments: {
      key: {"type": "string"},
      ref: {"type": "string", "pattern": "^e[0-9]+$"},
    },
  },
  scroll: {
    acts: true,
    required: [],
    arguments: {
      ref: {"type": "string", "pattern": "^e[0-9]+$"},
      dx: {"type": "number"},
      dy: {"type": "number"},
    },
  },
  upload: {
    acts: true,
    required: ["ref", "files"],
    arguments: {
      ref: {"type": "string", "pattern": "^e[0-9]+$"},
      files: {"type": "array", "items": {"type": "string"}},
    },
  },
  logs: {
    acts: false,
    required: [],
    arguments: {
    },
  },
  wait_for: {
    acts: false,
    required: [],
    arguments: {
      role: {"type": "string"},
      name: {"type": "string"},
      text: {"type": "string"},
      gone: {"type": "boolean"},
      timeout: {"type": "number", "minimum": 0, "maximum": 30},
    },
  },
};
