# Handing a link or a text to someone else.

share-link = Link
share-copy = Copy
share-copied = Copied.
share-copy-by-hand = Select it and copy it.
share-choose-app = Choose an app
share-no-apps = This browser would not open its list of apps. Send the link yourself.
share-page-is-file = This page is a file, so your friend needs it too. They paste the link into theirs, under Friends.
share-qr = QR code of the link
share-qr-not-on-web = There is no QR code: this copy of the page is not on a website, so another device could not open it.
share-qr-too-long = This link is too long for a QR code that is easy to scan.
share-only-here = This address works only on this computer. For other devices, put the page on a website.

## On an iPhone or iPad, Safari and the home screen's copy of the page keep separate data.

share-reply-opens-safari = Your friend’s reply will open in Safari, which does not have this game. Copy their link, and paste it here under Friends.
share-home-screen = Did the game begin on your home screen? Safari does not have it. Copy the link, open the page from your home screen, and paste it under Friends.
