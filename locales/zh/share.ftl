share-link = 链接
share-copy = 复制
share-copied = 已复制。
share-copy-by-hand = 请选中后复制。
share-choose-app = 选择应用
share-no-apps = 浏览器没能打开应用列表。请自己发送链接。
share-page-is-file = 本页是一个文件，所以朋友也得有一份，再把链接粘贴到其中的“朋友”页面。
share-qr = 链接的二维码
share-qr-not-on-web = 没有二维码：这份页面不在网站上，别的设备打不开。
share-qr-too-long = 链接太长，做成二维码不好扫。
share-only-here = 这个网址只在本机有效。要在其他设备上用，请把页面放到网站上。

share-reply-opens-safari = 朋友的回复会在Safari中打开，而那里没有这一局。请复制对方的链接，粘贴到这里的“朋友”页面。
share-home-screen = 这一局是从主屏幕开始的吗？Safari里没有它。请复制链接，从主屏幕打开本页，再粘贴到“朋友”页面。
