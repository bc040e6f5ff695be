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
      include_bounds: {"type": "boolean"},
      include_appearance: {"type": "boolean"},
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
      root: {"type": "string", "pattern": "^(e[0-9]+|body)$"},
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
    required: [],
    arguments: {
      ref: {"type": "string", "pattern": "^e[0-9]+$"},
      x: {"type": "number"},
      y: {"type": "number"},
      double: {"type": "boolean"},
      hold_ms: {"type": "integer", "minimum": 1, "maximum": 5000},
    },
  },
  fill: {
    acts: true,
    required: ["ref"],
    arguments: {
      ref: {"type": "string", "pattern": "^e[0-9]+$"},
      text: {"type": "string"},
      secret: {"type": "string"},
      append: {"type": "boolean"},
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
      role: {"type": "string"},
      name: {"type": "string"},
      text: {"type": "string"},
    },
  },
  swipe: {
    acts: true,
    required: [],
    arguments: {
      ref: {"type": "string", "pattern": "^e[0-9]+$"},
      dx: {"type": "number"},
      dy: {"type": "number"},
      drag: {"type": "boolean"},
      to: {"type": "string", "pattern": "^e[0-9]+$"},
      pinch: {"type": "number"},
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

export const TOKEN = new RegExp(" ?[A-Za-z][a-z]{0,4}|[0-9]{1,3}| ?[!-/:-@\\[-`{-~]{1,2}\\n?|\\n| {1,8}", "g");

/** The words of each kind of consequential action, as patterns for `wordsOf`. */
export const CONSEQUENCES = {
  pay: " (?:pay|buy|purchase|place ?order|place ?your ?order|place ?my ?order|order ?now|confirm ?order|complete ?order|submit ?order|confirm ?payment|make ?payment|make ?a ?payment|complete ?payment|submit ?payment|book ?now|confirm ?booking|reserve|donate|transfer|withdraw|place ?bid|subscribe|upgrade|start ?trial|start ?free ?trial|kaufen|bezahlen|bestellen|buchen|uberweisen|spenden|payer|acheter|commander|reserver|pagar|comprar|realizar ?pedido|finalizar ?compra|reservar|transferir|paga|acquista|ordina|prenota|betalen|kopen|betala|kop|zapłac|kup|kupuje|ode|satın ?al|bayar|beli|thanh ?toan|оплатить|купить|заказать|перевести|भुगतान ?करें|खरीदें)(?= )|(?:ادفع|شراء|支付|付款|购买|購買|下单|提交订单|转账|購入|支払う|注文を確定|注文する|결제|구매|송금)",
  delete: " (?:delete|remove|erase|discard|destroy|trash|wipe|clear ?all|clear ?history|revoke|deactivate|unsubscribe|close ?account|close ?my ?account|cancel ?order|cancel ?booking|cancel ?subscription|cancel ?membership|loschen|entfernen|kundigen|stornieren|supprimer|effacer|resilier|eliminar|borrar|excluir|apagar|remover|elimina|rimuovi|verwijderen|radera|ta ?bort|usun|sil|hapus|xoa|удалить|видалити|हटाएं)(?= )|(?:حذف|删除|刪除|削除|退会|삭제|탈퇴)",
  send: " (?:send|post|publish|share|reply|invite|senden|absenden|abschicken|veroffentlichen|teilen|envoyer|publier|partager|enviar|publicar|compartir|compartilhar|invia|pubblica|verzenden|versturen|skicka|wyslij|gonder|kirim|gui|отправить|опубликовать|надіслати|भेजें)(?= )|(?:إرسال|发送|發送|发布|送信|投稿|전송|보내기|게시)",
  submit: " (?:submit|einreichen|soumettre|valider)(?= )|(?:提交|제출)",
  confirm: " (?:confirm|approve|authorize|authorise|bestatigen|confirmer|confirmar|conferma|bevestigen|bekrafta|potwierdz|onayla|konfirmasi|xac ?nhan|подтвердить)(?= )|(?:تأكيد|确认|確認する|確定)",
  agree: " (?:ok|okay|yes|continue|proceed|ja|oui|si|sim|tak|evet|ya|да)(?= )|(?:نعم|确定|是|はい|확인|예)",
};
