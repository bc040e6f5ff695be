# The words on a control that make a tool's action look consequential. They give only a guess.
# The phrases are written as in secrets.yaml. The first kind that matches is the guess.

pay: >-
  pay, buy, purchase, place order, place your order, place my order, order now, confirm order, complete order,
  submit order, confirm payment, make payment, make a payment, complete payment, submit payment, book now,
  confirm booking, reserve, donate, transfer, withdraw, place bid, subscribe, upgrade, start trial, start free trial,
  kaufen, bezahlen, bestellen, buchen, überweisen, spenden, payer, acheter, commander, réserver, pagar, comprar,
  realizar pedido, finalizar compra, reservar, transferir, paga, acquista, ordina, prenota, betalen, kopen, betala, köp,
  zapłać, kup, kupuję, öde, satın al, bayar, beli, thanh toán, оплатить, купить, заказать, перевести, ادفع, شراء,
  भुगतान करें, खरीदें, 支付, 付款, 购买, 購買, 下单, 提交订单, 转账, 購入, 支払う, 注文を確定, 注文する, 결제, 구매, 송금
delete: >-
  delete, remove, erase, discard, destroy, trash, wipe, clear all, clear history, revoke, deactivate, unsubscribe,
  close account, close my account, cancel order, cancel booking, cancel subscription, cancel membership, löschen,
  entfernen, kündigen, stornieren, supprimer, effacer, résilier, eliminar, borrar, excluir, apagar, remover, elimina,
  rimuovi, verwijderen, radera, ta bort, usuń, sil, hapus, xóa, удалить, видалити, حذف, हटाएं, 删除, 刪除, 削除, 退会, 삭제,
  탈퇴
send: >-
  send, post, publish, share, reply, invite, senden, absenden, abschicken, veröffentlichen, teilen, envoyer, publier,
  partager, enviar, publicar, compartir, compartilhar, invia, pubblica, verzenden, versturen, skicka, wyślij, gönder,
  kirim, gửi, отправить, опубликовать, надіслати, إرسال, भेजें, 发送, 發送, 发布, 送信, 投稿, 전송, 보내기, 게시
submit: submit, einreichen, soumettre, valider, 提交, 제출
confirm: >-
  confirm, approve, authorize, authorise, bestätigen, confirmer, confirmar, conferma, bevestigen, bekräfta, potwierdź,
  onayla, konfirmasi, xác nhận, подтвердить, تأكيد, 确认, 確認する, 確定

# A button with one of these words takes the kind of what its dialog asks.
agree: ok, okay, yes, continue, proceed, ja, oui, sí, sim, tak, evet, ya, да, نعم, 确定, 是, はい, 확인, 예
