<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>Hakkında</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>Kaynak kodu, bu dosyayı indirdiğin yerde: pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lisanslar</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>Python, Qt for Python ve Pillow ile yapıldı.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Veri klasörünü aç</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>Resimler: Fluent Emoji (Microsoft). Yazı tipi: Andika (SIL International).</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>Pixie Parlour {version} özgür yazılımdır (GPL 3 veya sonrası).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>Yazım denetimi: Hunspell. Sözlükleri hazırlayanlar Lisanslar bölümünde.</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>Ailenin verileri burada: {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>Çevirileri ve hazır kelimeleri bir dil modeli yazdı.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>Sesler yapaydır: Kokoro, SVOX Pico ve RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>Kelime sıklıkları: wordfreq (Robyn Speer). Kelime filtresi: Shutterstock listesi.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>Ayı</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Civciv</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Ejderha</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Tilki</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Kurbağa</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Fare</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Baykuş</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Penguen</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Tavşan</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>çene</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>alın</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>sol yanak</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>sol kulak</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>sol serçe parmak</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>sol orta parmak</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>sol işaret parmağı</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>sol yüzük parmağı</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>sol omuz</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>sol başparmak</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>burun</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>sağ yanak</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>sağ kulak</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>sağ serçe parmak</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>sağ orta parmak</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>sağ işaret parmağı</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>sağ yüzük parmağı</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>sağ omuz</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>sağ başparmak</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>başın tepesi</translation>
    </message>
    <message>
        <source>{finger}: {spot}</source>
        <translation>{finger}: {spot}</translation>
    </message>
    <message>
        <source>{one}; {other}</source>
        <translation>{one}; {other}</translation>
    </message>
</context>
<context>
    <name>buttons</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>İleri</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>Hayır, kalsın</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>Devam etmek için yeşil düğmeye bas.</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>Koordinasyon</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>Eşini bul</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>En çok</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirent</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Mantık</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Hafıza</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>Farklıyı bul</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>Dördünü de aklında tut!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>Hepsini aklında tut!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>Ovala. Bu ne?</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>Dokunma görevi</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>Hayvanın ipinin ucunda ne var?</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>En çok hangisinden var?</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>Hangi parmak nereye?</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>Hangisi farklı?</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>Hangisinden iki tane var?</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>Boşluğa hangi parça uyar?</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>metin, Word, PDF, tablo ya da kart dosyasından liste ekler</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>varsayılan: ülkede kullanılan boyut</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>komutlar</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>--game için: Ada,Can,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>--game için: her seferinde aynı dağıtım</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>her stdin satırı için: ok, unknown ya da unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>stdin&apos;in her satırı için: kastedilmiş olabilecek kelimeler</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>stdin&apos;deki her kelime için: zor bilgisayarın bulana kadar yaptığı hata sayısı</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>uzun raf için; boşluk, tire ve kesme işaretiyle</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>1&apos;den başlar; 0 tüm sütunları alır</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>doğrudan yeni bir oyun başlatır: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>tüm kullanıcı verilerinin tutulduğu klasör</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>her hafta için bir liste kaydeder</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>bilgisayar oyuncularını oynatır, sonucu JSON olarak yazar</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>Adam Asmaca kelimelerini listeler, denetler, çözer ya da içe aktarır</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>tüm kaynakları yükler ve her oyunu ekran dışında çizer</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>hazır kelimeleri gösterir</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>kelimeleri gösterir, hiçbir şey kaydetmez</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>bu çalıştırmada kullanılacak dil: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>yeni bir Zekâ Yarışı destesini cevaplarıyla PDF olarak kaydeder</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>uygulamanın söyleyeceğini WAV dosyası olarak kaydeder</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>--games için 1 ile {most} arasında bir sayı gerekli.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>--players ve --seed için --game gerekli.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>--players içindeki her ad 1 ile {most} karakter arasında olmalı.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>Pixie Parlour açılamıyor ({cause}). Yeniden kurmak işe yarayabilir.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>Pixie Parlour zaten açık.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>Bu, söylenemeyecek kadar uzun. Sınır {most} karakterdir.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>Uygulamada bunun kaydı yok ve başka bir ses bulunamadı. espeak-ng&apos;yi kur.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>Komut anlaşılamadı ({details}). --help seçeneğini dene.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Pencerenin açılabileceği bir ekran yok.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>“{given}” diye bir oyun yok. Seçenekler: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>“{given}” diye bir dil yok. Seçenekler: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>Söylenecek bir şey yok: birkaç kelime yaz.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>simulate yalnızca bot:easy gibi bilgisayar oyuncularıyla çalışır.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>{path} bir dosya, --data-dir için ise klasör gerekli.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>%n bronz madalya</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>%n kart çözüldü</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n altın madalya</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>%n gümüş madalya</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>Bronz madalya!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>Altın madalya!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>Gümüş madalya!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>Çözdüğün her bulmaca beynine renk katar.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>Oynamak için yeşil düğmeye bas.</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Bir hayaletle yarış</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>Hayaletin %n puanı var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>Hayalet {name} %n puan topladı.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>Bu sefer hayalet öndeydi.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>Günün bulmacaları</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Hayaleti yendin!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>Bugünlük tamam! Yarın yeni bir madalya var.</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>seviye {level}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} / {total}</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>A hat did not fit, and you kept trying.</source>
        <translation>Bir şapka uymadı ama sen vazgeçmedin.</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>Ay doğmadan bütün cüceler eve döndü!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>Kelimeni kimse bilemedi: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>Ay doğdu, cüceler teşekkür ediyor!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>Bu oyunda iyiydin: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>Oynadığın her oyunda bir yıldız aldın.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>Üst üste %n şapka buldun.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>%n doğru harf buldun.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>%n kartı doğru bildin.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>Her kelimeyi ilk seferde bildin.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>Sen de katıldın.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>Bir kartı yalnızca dokunarak bildin.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>Hiçbir cüceye yanlış şapka vermedin.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>Sonuna kadar oynadın.</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>Bu bulmacayı çözdün: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>İki şapkayı değiştirdin ve haklı çıktın.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>Yeniden denedin ve başardın: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>Cesur davrandın ve denedin.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>Bu kelimeyi bildin: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>En hızlı doğru cevap senindi.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>{pixie} senin sayende şapkasına kavuştu.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>Tüm dosyalar</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>Şapkalar Karıştı!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>Zekâ Yarışı</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Günün bulmacaları</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Adam Asmaca</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Alıştırma</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Yazım</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>Bütün aile için üç masa oyunu</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>Bu sayılara, sonra da onay işaretine bas:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>sekiz</translation>
    </message>
    <message>
        <source>five</source>
        <translation>beş</translation>
    </message>
    <message>
        <source>four</source>
        <translation>dört</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>dokuz</translation>
    </message>
    <message>
        <source>one</source>
        <translation>bir</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>yedi</translation>
    </message>
    <message>
        <source>six</source>
        <translation>altı</translation>
    </message>
    <message>
        <source>three</source>
        <translation>üç</translation>
    </message>
    <message>
        <source>two</source>
        <translation>iki</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>First time? A hand can show you what to do.</source>
        <translation>İlk kez mi oynuyorsun? Bir el sana yol göstersin.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>Bir tur göster</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>Artık gösterme</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>Biliyoruz</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>%n piyon</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Bir resim</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>Kelimenin resmi</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>Kelime en az %n harfli olmalı.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>Karışık</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>Hep bilgisayar</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>“Doğru mu?” diye sor</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>Harf söyle</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>Harfleri tek tek söyle.</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Büyük harfler</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>Harfleri gizle</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>{name} kelimeyi doğru yazdı mı?</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>Her takımda en az bir oyuncu olmalı.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>Herkes tek başına</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>{name} dışında kimse bakmasın!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Sırayla herkes</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>Önce, kimse bakmıyorken yeşil düğmeye bas.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Kolay kelimeler</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>Listeden</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>Öbür taraftan düz okunur.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>Kelimeyi dinle</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>İlk saklasın mı?</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>İlk saklar</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>Kelimelerin zorluğu</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>Kelimeyi biliyorum!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>Doğru mu?</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>Doğrusu “{word}”, ama nokta ve işaret farkları yanlış sayılmaz.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Böyle kalsın</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Kelimelerin dili</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>Kelime uzunluğu</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>Değiştireyim</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>Harf mi, resim mi?</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>Uzun kelimeler</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>Yanlış yazılmış! Turu {name} kazandı.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>Yanlış yazılmış: piyonu {name} alır</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>Hata hakkı</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>Hata: {step} / {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>Az kaldı! Harflerin noktalarına ve işaretlerine bak.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Sonraki tur</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>İpucu yok</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>Bakmak yok, {name}!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>Hayır, {word} değil.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Kimse bakmıyor</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>Kaç piyonda biter?</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>Resim seç</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Resim</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Resim {number}</translation>
    </message>
    <message>
        <source>Play it in this language: {language}</source>
        <translation>Bu dilde oyna: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>Harflerle oynar</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>Resimlerle oynar</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>Hazır!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>Bu kelimeyi hatırla</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>Harfleri göster</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>Önerileri göster</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Küçük harfler</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>Kelimenin tamamını yaz. Yanlış kelime bir hata sayılır.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>Doğru yazılmış: piyonu {name} alır</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>Çöp adam</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Öneri {number}</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Salıncak</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Takım</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>Kim kime karşı?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>Bu az kullanılan bir kelime ya da bir ad. Bunlardan biri mi?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>Bu az kullanılan bir kelime ya da bir ad. Belki şudur: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>Bu son piyondu!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>İşte bu!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>Bayraklar</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>Yıldızlar</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>Bilgisayarın ipucu</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>Kelime konusu</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>Sözlükte yok. Bunlardan biri mi?</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>Sözlükte yok. Belki şudur: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>Bu kelime sözlükte yok.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>Bu kelime sözlükte var.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>Rafa en çok %n harf sığar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>Konu ya da listedeki ipucu</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>Kelime %n harfli.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>Kelimenin dili {language} olmalıydı. Bu kelime başka bir dilde var: {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>Kelimenin dili: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Konu: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>Bu bilgisayarda yazım denetimi yok; yalnızca hazır kelimeler kullanılıyor.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>Bu, ailenin kendi kelimelerinden biri.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>Bu kelime, listelerinden birinde var.</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>Taş {number}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Taşlar</translation>
    </message>
    <message>
        <source>To suit the computer player</source>
        <comment>an easy computer player hides easy words</comment>
        <translation>Rakibe göre</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>Zor kelimeler</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>İki takım</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>En çok 24, boşluklu</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>En çok 8 harf</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>Gizli kelime yazılırken</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>Kelimeyi kim saklar?</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>Kelime {number}</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>kelimeyi sakladı</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>tahmin ediyor</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>{letter} zaten söylendi. Cezası yok.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>Kelimede {letter} var</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>Kelimede {letter} yok</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>{name} ve takımı, bakmayın!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>{name} kelimeyi buldu!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name}: %n piyon</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>{name} tahmin ediyor…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>{name} bir kelime düşünüyor…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>Turu {name} kazandı!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, sakın bakma!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>{name}, bir harf seç!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>{name}, gizli bir resim seç!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>{name}, gizli kelimeni yaz</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>{name}, kelime ne?</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>{word} zaten denendi. Cezası yok.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>Kelimeyi az hatayla bul, bir piyon kazan!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>Kelimeyi buldun mu? Buraya dokun.</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>Ya da bir resim seç, adı kendiliğinden yazılsın.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>Sonraki tur için buraya dokun.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Diğerleri bakmıyorken buraya dokun.</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>Buraya dokun ve gizli bir resim seç.</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>Kelimede olabilecek bir harfe dokun ya da onu klavyeyle yaz.</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>Gizli kelimeni harflere dokunarak ya da klavyeyle yaz.</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>Sonra buraya dokun, kelimeyi sakla.</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>Resimde ne var? Adında olabilecek bir harfe dokun.</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>Turu kazanan, bir piyon alır. Sonra roller değişir. Kelime yanlış yazılmışsa piyon, tahmin edenin olur. Bütün delikleri ilk dolduran kazanır.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>Yanlış harf bir hata sayılır</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>Bir harf söyle</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>Her hatada resme bir parça eklenir. Resim tamamlanırsa turu, kelimeyi saklayan kazanır.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>Kelimeyi bir kerede ya da harf harf bulursan turu kazanırsın. Yanlış kelime bir hata sayılır.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>Bir kelime sakla</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>Harf kelimede varsa o harfin bütün taşları döner. Aynı harfi yeniden söylemenin cezası yok.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>Kelimeyi buldun mu? Söyle!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>Bir taraf gözünü kapatır, diğeri en az {fewest}, en çok {most} harfli bir kelime yazar. Taşlar, karşıdan doğru okunsun diye ters sırayla dizilir.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>BEBEK</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>Piyonları topla</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>Şapka uyarsa cüce senin olur. En çok cücesi olan kazanır!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>Bu desenin sahibi olan cüceyi bul, şapkayı ona tak.</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>Ay doğmadan bütün cüceleri eve götür!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>Bu cücenin deseniyle aynı mı?</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>Aynı değil mi? Şapkaları geri koy.</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>Aynı değil mi? Bir cüce daha dene.</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>Burayı ovala, şapkanın içini hisset.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Diğerleri bakmıyorken buraya dokun.</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>Şapkalar karışmış! Kaldırmak için birine dokun.</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>Aynı mı? Şapkayı cüceye tak.</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>Burada hâlâ ilk şapkayı hissediyorsun.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>Şapka uyar mı?</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>Yardımlaşarak ya da tek başına oyna. Bir turda hiçbir cüce eve dönmezse ay biraz yükselir. Ay doğmadan hepsini eve götür!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>Deseni cücenin başındaki gibiyse şapkayı tak. Bilirsen şapka da cüce de senin olur. Bilemezsen şapka yerine döner.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>Olmadıysa bir cüce daha dene</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>Bir şapka kaldır ve yokla</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>Sıran gelince istediğin şapkayı kaldır. İçini hissetmek için siyah örtüyü ovala. Diğerleri sakın bakmasın!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Birlikte oynamak</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>Başka bir cücenin şapkasını çimene koy. Elindeki şapka o cüceye uyarsa şapka da cüce de senin olur, çimendeki şapka ilk cüceye gider. Uymazsa iki şapka da yerine döner.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>Kolay oyun</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>En çok cüce toplayan kazanır</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>Cüceler yanlış şapkaları takmış. Her cücenin başında ayrı bir desen var. Aynı desen yalnızca bir şapkanın içinde saklı.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>Cüceler şapkasız, şapkalar çimende. Bir şapkayı yokla, cücelere bak ve şapkayı birine ver. Bilirsen şapka da cüce de senin olur.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>Sonra sıra diğer oyuncuya geçer. Gördüklerini unutma! Her cüce kendi şapkasına kavuşunca oyun biter.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>Her şey karıştı!</translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>%n cüce</numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation>Büyük parmak ucu: kolay</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>Başka bir cüce seç, şapkası çıksın.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>Şapka uyar mı?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>Her cüce şapkasına kavuştu!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>{name} dışında kimse bakmasın!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>Dokunma örtüsü</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>Elindeki şapkanın sahibini bul.</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Parmak ucu</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>Başlasın mı?</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>İlk başlar</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>Şapka {number}</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>Şapka uyarsa bu cüceye sürükle.</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>Evet, uyar!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>Şapka uydu! Cüceyi {name} kazandı.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>Uydu! {pixie} eve gidebilir.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>Önce bir şapka kaldır.</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>Bir şapka kaldır, içini yokla</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>Vazgeçmeden önce bir şapka daha kaldır.</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>Hayır, geri koy</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>Hayır, başka cüce</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Kimse bakmıyor</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>Tüh, bu doğru şapka değil.</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>Bir seferde en çok iki şapka!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>Pardon, geri al</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>Diğerleri bakmasın!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>Cüceler</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>Ovala, şapkanın içini hisset</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>Gizlice dokunma</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>Hikâyeyi atla</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>O şapka çimende bekler. Ona kimse dokunmaz.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>Şapka yalnızca şapkasız bir cüceye takılır.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>Çimendeki şapka</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>Kaldırılan şapka</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>Ayın doğmasına %n adım kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>Ay doğdu. Son şapkaları Anne Cüce dağıtıyor.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>En çok cüce toplayan kazanır</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>Diğerleri bakmaz</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>Desen: {pixie}</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>Orada kaldırılacak şapka yok.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>Bu son cüce, şapka kesin onun!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>Minik parmak ucu: zor</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>Birlikte, ay doğmadan</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>Normal parmak ucu</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Oyun türü</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>Bekle, diğerleri gözünü kapatsın</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>Bekle, diğerleri gözünü kapatsın.</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>Hangi şapkanın denendiğine bak</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>Şapkası çıkan cücelere iyi bak</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Oyun biçimi</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>Vuuu! Şapkalar karıştı. Anne Cüce ne diyecek?</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>Bu kimin?</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>O cüceye zaten hayır dedin.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sıra sende</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>{name} yanlış şapkayı seçti.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name}: %n cüce</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>{name} şapka seçiyor…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>{name} şapkayı yokluyor…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>{name}, peki buna uyar mı?</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>{name}, şapka bu cüceye uyar mı?</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>{name}, bir şapka kaldır!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>{name}, bu şapka kimin?</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>%n gün kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>Silinen oyuncular ve kelime listeleri burada 30 gün saklanır.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>Yaş (diğer yardımları belirler)</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>Değişiklikler sonraki karttan itibaren geçerli.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>30 gün boyunca Ayarlar&apos;dan puanlarıyla birlikte geri getirilebilir.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Yardımlar</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Belirtilmedi</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>Ailede yer kalmadı. Önce bir oyuncuyu sil.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>Sesli okuma</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>Beynim</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>Bir oyun seç!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>Kendi resmine bas ya da bir oyun seç!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} oyuncu</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>{name} seninle oynayacak.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>{name}, ne oynayalım?</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>Şüpheli: “{entry}”, şöyle alındı: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>Sözlükte yok ama alındı: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>Hiç kelime bulunamadı.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>“{entry}” atlandı: {reason}</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>Bazı kelimeler şu dilde: {language}. Onlar için --lang {code} kullan.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>Bu JSON dosyası bozuk ya da eksik.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>Bu KVTML dosyası bozuk ya da eksik.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>Bu PDF bir tarama ya da resim, içinde metin yok. Kelimeleri kendin yaz.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>Bu PDF çok uzun. Sınır {most} sayfa.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>Bu dosya bozuk, eksik ya da parolayla korunuyor.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>Bu dosya sıkıştırılmış ve açılınca {most} MB&apos;tan fazla metin içeriyor. Kelimelerini kopyalayıp yapıştır.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>Bu eski ya da kilitli bir Office dosyası. Parolasız olarak docx ya da xlsx biçiminde kaydet.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>Bu, kelime listesi için çok büyük. En çok {most} MB olabilir.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>Bu tür dosyalar okunamıyor. Kelimeleri kopyalayıp yapıştır.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>Bu liste çok uzun. En çok {most} satır olabilir.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>{file} dosyası okunamıyor ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>{file} dosyası yazılamıyor ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>Liste {folder} klasörüne kaydedilemiyor ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>{column} numaralı sütun yok. Son sütun: {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>{file} diye bir dosya yok.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>--split ile her biri ayrı liste olur: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>ipucu</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>kelimesi olmayan ipucu</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>etiket ya da toplam</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>başlık</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>kelime</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>başka bir sütunda</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>alınmadı</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>başka alfabenin harfleri</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>%n harften uzun</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>sözlükte yok</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>harf dışı karakter var</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>tek harfli</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>bir mesajın parçası</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>tekrar</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} bir klasör. Bir dosya seç.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>Cücelerin şapkalarını yokla, bulmaca kartlarına vur ve kelimeyi bul. Çocuklar ve büyükler tek bir bilgisayarda, kendi dillerinde birlikte oynar.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>Pixie Parlour açık. Kapatıp yeniden dene.</translation>
    </message>
</context>
<context>
    <name>keyboard</name>
    <message>
        <source>Apostrophe</source>
        <translation>Kesme işareti</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Büyük harf</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>Tire</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Sonraki kelime</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Boşluk</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>Bütün tuşlar birlikte çalışıyor!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>Bir harf, rakam ya da işaret seç.</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>Hepiniz aynı anda tuşunuzu basılı tutun. Bir tuşu değiştirmek için üstüne dokunun.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>Tuşunu basılı tut</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>Herkes bastıysa çarpı işaretli tuşları klavye engelliyor demektir.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>Oyuncu tuşları</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>O tuş başkasının.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>Tuşuna dokun</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>Dokun: ilerle. Basılı tut: seç</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>Bu kumandayla {name} oynuyor.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>Başka tuşlar dene</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>{name}, yeni tuşuna ya da kumandandaki bir düğmeye bas.</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>Boşluğun ya da tirenin iki yanında harf olmalı.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>Yalnızca harf: rakamlar için taş yok.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>Yalnızca harf: “{sign}” için taş yok.</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>Yalnızca tek kelime: boşluk için taş yok.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>Bu dilin alfabesinde “{letter}” yok.</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>%n ayrı liste</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n kelime</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>%n kelime alındı</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>Yazdırılacak sayfa</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>Ana ekranda bir oyuncu ekle, ilerlemesi saklansın.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>Bu haftanın kelimelerini ekle, çocuğun çalışsın. Bu pencereye bir dosya da bırakabilirsin.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>Hepsi tek listede</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>Öğreniliyor</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>Sütun {number}: değiştir</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>Bu satırı değiştir</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>Kelimeleri kontrol et</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>Önce bu sayfayı kapat, sonra dosyayı bırak.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>şüpheli: {count}</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>Kelimeleri düzenle</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Dışa aktar</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>Aile kelimeleri</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>30 gün boyunca Ayarlar&apos;dan geri getirilebilir.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>Sil: “{word}”</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Nasıl geçti</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Öğrenildi</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>Öğrenilen: {known} / {count}. Hâlâ yanlış: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>Dışarıda bırak</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>Liste {number}</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Diğer sütunlar</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>Listeye ad ver</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>Henüz çalışılmadı</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>Henüz liste olarak kaydedilmedi</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>Kelimeleri alt alta ya da virgülle yaz. İpucu da olur: kedi = miyavlar</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Dosya aç</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Yapıştır</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>Bunlarla Adam Asmaca oyna</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Çalış</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>Yanlışları çalış</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>Seslendirmek için bir kelimeye bas.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>Bir kutuya basıp seç: kelime, ipucu ya da alınmasın.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>Liste okunuyor: yüzde {percent}</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Liste okunuyor…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>Kelimeleri seslendir</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Kaydet ve oyna</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>Hâlâ yanlış</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>Liste henüz kaydedilemedi. Uygulamayı açık bırak; yeniden deneyecek.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>Liste {file} olarak kaydedildi.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>Diğerleri ipucu olur.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>Sayfa şu adla kaydedildi: {file}.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>Bu liste kalıcı olarak silinecek.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>Yaz ya da yapıştır</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>“Doğru yazılmış” dediğin kelimeler, örneğin kedinin adı, burada saklanır. Birini silmek için üstüne dokun.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>Hangi kelimeler çalışılacak?</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Kelime listeleri</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>Kendi kelimelerini “Kelime listeleri” bölümüne ekle.</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>şunun ipucu: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>şüpheli</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>şöyle alındı: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. Sonraki adım: {step}</translation>
    </message>
    <message>
        <source>{standing}. Written as: {spellings}</source>
        <translation>{standing}. Şöyle yazdı: {spellings}</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one with the same players takes its place.</source>
        <translation>Yarım kalan bir oyun var. Aynı oyuncularla yeni oyun açarsan eskisi silinir.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>Diller</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Nasıl oynanır?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Ses kapalı</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Ses açık</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>Burası büyükler için</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>Tüh, cüceler bir şey düşürdü! Oyunun güvende: “Devam et” düğmesine bas.</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>{folder} içindeki bir şey açılışı engelledi; oyunculara ve ayarlara dokunulmuyor.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n yıldız</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>Yıldızları say</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Oyun gecesi</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>Oyun {number}/{count}: {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>İyi geceler, {name}!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>Uzun: oyun başına yaklaşık 15 dakika</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>Orta: oyun başına yaklaşık 10 dakika</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>Sıradaki: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>Bu oyun için kimse yıldız almaz.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>Seçilen oyunların hiçbirinde bu kadar oyuncuya yer yok.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>Bütün oyunları sırayla oynayın. Her oyunda bir yıldız alırsın, geçtiğin her oyuncu için de bir tane daha. En çok yıldız toplayan, gecenin birincisi olur.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>Kısa: oyun başına yaklaşık 5 dakika</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Bu oyunu atla</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>Biri yatmaya gidiyor</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>Toplanan yıldızlar</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>Yıldızları kalır, diğerleri oynamaya devam eder.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>Yıldızları kalır. Diğerleri bu oyuna yeniden başlar.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>Kim yatmaya gidiyor?</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>En küçük</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>En küçük mü?</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Off</source>
        <translation>Kapalı</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Açık</translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>A gamepad has been unplugged.</source>
        <translation>Bir kumandanın bağlantısı kesildi.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Oyundan çık</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Mola</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Your game is saved after every move.</source>
        <translation>Oyun her hamleden sonra kaydedilir.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>Minik, henüz okumuyor</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>Okumayı öğreniyor</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>Büyük</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>Oyuncuyu düzenle</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>Küçük müsün, büyük mü?</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>Benim dilim</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>Fotoğrafsız</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Resimler</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>Adı seslendir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>Ailenin dili</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Adını yaz</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Fotoğraf seç</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Sen kimsin?</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>Yakınlaştır</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Uzaklaştır</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>Yüzü dairenin içine getir</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>Fotoğraf {folder} klasörüne kaydedilemiyor ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>Fotoğraf. Sürükle ya da ok tuşlarıyla kaydır.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>{file} okunabilen bir resim değil. JPEG ya da PNG dene.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>{file} çok büyük. En çok {megabytes} MB ve {pixels} megapiksel olabilir.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>Üçü hayvan.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>Üçü büyük vahşi hayvan.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>Üçü kuş.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>Üçü böcek.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>Üçü giysi.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>Üçü içecek.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>Üçü hazır yemek.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>Üçü uçan taşıt.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>Üçüyle resim yapılır.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>Üçü sofraya konur.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>Üçü meyve.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>Üçü mobilya.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>Üçü metalden.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>Üçü evcil hayvan.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>Üçünün içinde uyunur.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>Üçü bitki.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>Üçü tatlı.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>Üçü yiyecek.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>Üçüne binilir.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>Üçü alet.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>Üçü oyuncak.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>Üçü gökyüzünde.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>Üçü sebze.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>Üçü doğum gününde olur.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>Üçü kumsalda olur.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>Üçü banyoda olur.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>Üçü kışla ilgili.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>Üçü uçabilir.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>Üçü fırından çıkar.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>Üçü yolda gider.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>Üçü bitkiyle beslenir.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>Üçü ışık verir.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>Üçü ayağa giyilir.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>Üçü tarlada yetişir.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>Üçünün kabuğu var.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>Üçü dört ayaklı.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>Üçünün kürkü var.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>Üçünün toynağı var.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>Üçü tekerlekli.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>Üçü başka hayvanları avlar.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>Üçü yumurtlar.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>Üçü denizde yaşar.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>Üçü ormanda yaşar.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>Üçü çiftlikte yaşar.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>Üçüyle müzik yapılır.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>Üçü elektrikle çalışır.</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>T-shirt</source>
        <translation>tişört</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>televizyon</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>karınca</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>elma</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>çanta</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>top</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>balon</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>muz</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>basket topu</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>küvet</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>ayı</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>yatak</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>arı</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>çan</translation>
    </message>
    <message>
        <source>bike</source>
        <translation>bisiklet</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>yelkenli</translation>
    </message>
    <message>
        <source>book</source>
        <translation>kitap</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>çizme</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>kâse</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>ekmek</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>brokoli</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>hamburger</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>otobüs</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>kelebek</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>kaktüs</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>pasta</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>deve</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>mum</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>şeker</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>kep</translation>
    </message>
    <message>
        <source>car</source>
        <translation>araba</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>havuç</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>şato</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>kedi</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>tırtıl</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>sandalye</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>peynir</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>kiraz</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>civciv</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>horoz</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>çikolata</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>saat</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>bulut</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>palto</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>kahve</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>bilgisayar</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>kurabiye</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>mısır</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>inek</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>yengeç</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>pastel boya</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>timsah</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>taç</translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation>salatalık</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>kek</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinozor</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>köpek</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>yunus</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>donut</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>elbise</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>davul</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>ördek</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>yumurta</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>fil</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>çam ağacı</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>ateş</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>itfaiye</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>balık</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>flamingo</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>terlik</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>çiçek</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>tilki</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>patates kızartması</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>kurbağa</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>zürafa</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>gözlük</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>eldiven</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>keçi</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>üzüm</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>gitar</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>çekiç</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>şapka</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>kalp</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>kirpi</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>helikopter</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>su aygırı</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>at</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>sosisli</translation>
    </message>
    <message>
        <source>house</source>
        <translation>ev</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>dondurma</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>denizanası</translation>
    </message>
    <message>
        <source>juice</source>
        <translation>meyve suyu</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>kanguru</translation>
    </message>
    <message>
        <source>key</source>
        <translation>anahtar</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>uçurtma</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>çatal bıçak</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>uğur böceği</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>yaprak</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>limon</translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation>ampul</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>aslan</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>lolipop</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>süt</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>maymun</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>ay</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>motosiklet</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>fare</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>mantar</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>ahtapot</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>portakal</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>baykuş</translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation>fırça</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>boya</translation>
    </message>
    <message>
        <source>palm tree</source>
        <translation>palmiye</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>papağan</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>armut</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>bezelye</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>tükenmez kalem</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>kurşun kalem</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>penguen</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>telefon</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>piyano</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>domuz</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>ananas</translation>
    </message>
    <message>
        <source>pizza</source>
        <translation>pizza</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>uçak</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>patates</translation>
    </message>
    <message>
        <source>present</source>
        <translation>hediye</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>yapboz</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>tavşan</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>gökkuşağı</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>roket</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>gül</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>sandviç</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>testere</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>atkı</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>makas</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>skuter</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>tornavida</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>fok</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>köpek balığı</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>koyun</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>deniz kabuğu</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>gemi</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>ayakkabı</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>salyangoz</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>yılan</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>kar tanesi</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>kardan adam</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>sabun</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>çorap</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>koltuk</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>İngiliz anahtarı</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>örümcek</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>kaşık</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>sincap</translation>
    </message>
    <message>
        <source>star</source>
        <translation>yıldız</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>çilek</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>güneş</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>ayçiçeği</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>kuğu</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>demlik</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>ayıcık</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>çadır</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>kaplan</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>tuvalet</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>domates</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>diş fırçası</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>el feneri</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>traktör</translation>
    </message>
    <message>
        <source>train</source>
        <translation>tren</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>ağaç</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>pantolon</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>kamyon</translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation>trompet</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>lale</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>kaplumbağa</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>şemsiye</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>keman</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>karpuz</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>balina</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>zebra</translation>
    </message>
</context>
<context>
    <name>pixies</name>
    <message>
        <source>Bruno</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Bruno</translation>
    </message>
    <message>
        <source>Fino</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Fino</translation>
    </message>
    <message>
        <source>Kofi</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Kofi</translation>
    </message>
    <message>
        <source>Lotti</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Lotti</translation>
    </message>
    <message>
        <source>Luna</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Mama Pixie</source>
        <translation>Anne Cüce</translation>
    </message>
    <message>
        <source>Milo</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Milo</translation>
    </message>
    <message>
        <source>Nona</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Nona</translation>
    </message>
    <message>
        <source>Otto</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Otto</translation>
    </message>
    <message>
        <source>Rosa</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Tilli</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Tilli</translation>
    </message>
    <message>
        <source>Timo</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Timo</translation>
    </message>
    <message>
        <source>Zuzu</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Zuzu</translation>
    </message>
</context>
<context>
    <name>praise</name>
    <message>
        <source>Brilliant!</source>
        <translation>Harika!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Yaşasın!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>Çok akıllıca!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Aferin!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Şahane!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Başardın!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>Görev kartını, son bulmacayı kazanan oynar. Diğerleri bir dokunma kartı seçer. Bakmadan 10 saniye dokun, ne olduğunu bil, bir parça kazan. Son bulmacayı kimse kazanmadıysa görev kartını desteye koyup karıştırın.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>A4 kâğıt</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Cevaplar</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>Kartı kapat ve üzerindeki her şeyi say.</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>Her oyuncu için bir beyin kesin ve dört parçasına ayırın.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>Dokununca buna benzeyen bir şey yapıştır.</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>Bundan %n tane var.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>Bundan iki tane var.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>On dokunma kartına yarım dakika bakın, dokunun ve kenara koyun. Diğer kartları karıştırıp kapalı bir deste yapın. İlk kartı en küçük oyuncu çevirir.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>Deste yazdır</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>Hayvanın ipi oraya gidiyor.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>Deste {file} olarak kaydedildi.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>Üstündeki parça boşluğu doldurur.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>Bir PDF kaydedilir. Uzun kenardan çevirerek çift taraflı yazdır.</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>Aynı türden iki kartı bir beyin parçasıyla değiştir. En çok dört kart tutabilirsin. Dört parçayı ilk toplayan kazanır.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>US Letter kâğıt</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>Cevabı bilen kartı eliyle kapatır, cevabı söyler ve kartı açar. Doğruysa kart senin. Yanlışsa kart atılır ve sonraki bulmacada beklersin.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>Yeni bir kart türü! Bu yalnızca bir örnek.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Anladım!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>Başka örnek gösterme</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>Şimdi cevabına dokun.</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>Kart çevirmek için yeşil düğmeye bas.</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>Herkes hazır olunca yeşil düğmeye bas.</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>Kartı ovala. Hangisi bu?</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>Kartları ovala. Sonra birini dokunarak tanıyacaksın.</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>Diğerleri: doğruysa tuşa dokunun, değilse basılı tutun.</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>Ne kadar hızlıysan o kadar çok puan alırsın!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>Aynı türden iki kart bir parça eder. Dört parça toplayan kazanır!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>Bulunca tuşuna ya da pati resmine bas.</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>Bulunca tuşunu basılı tut ve söyle.</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>Görev kartını, son bulmacayı kazanan oynar. Diğerleri bir dokunma kartı seçer. Kartı 10 saniye ovala, ne olduğunu bil, bir beyin parçası kazan.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>Rekorunu kır</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>Mavi daireler sol elin, turuncu kareler sağ elin. Başparmak 1 numara. Aynaya bakar gibi, o parmağını gösterilen yere koy, diğer elinle karta vur.</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>Beynini tamamla</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>Hayvanın ipini gözünle takip et. Öbür ucunda ne var?</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>Tuşuna ya da pati resmine bas. En hızlı pati kartı kapatır, o oyuncu da bir daha bakmadan cevap verir.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>Bilirsen kart senin olur. En çok dört kart tutabilirsin. Bilemezsen sonraki bulmacada beklersin.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>Yalnızca bir resimden iki tane var. Hangisi?</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>Boşluğa yalnızca bir parça tam uyar. O parçanın altındaki resmi seç.</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>Buldun mu? Vur!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>Dört resme bak. Vur, sonra dördünü de hatırlayıp seç.</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>Kartın üstünde cevabına bas. Sen ilerledikçe kartlar zorlaşır. Çözdüğün her kart beynine renk katar.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>Doğru mu, yanlış mı?</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>Kartın arkası bulmacanın türünü gösterir. Kart çevrilince herkes aynı anda bakar.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>On kart var. Doğru cevap 10 puan. Hızlı vurursan fazladan 10 puana kadar kazanabilirsin.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>Üç şey aynı gruptan. Farklı olanı seç.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Kart çevir</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>Aynı türden iki kart, beyin yapbozunun bir parçası eder. Dört parçayı ilk toplayan kazanır.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>En çok hangi resimden var?</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>%n beyin parçası</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n puan</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>Bir kart 20 saniye sonra geçilebilir.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>Bir çift! Bu bir beyin parçası eder.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>Kazanılan görev kartı</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Cevaplar</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Önce sor</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Hemen</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>Çabuk, süre bitmeden!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>Büyük oyuncu</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>Kaç parçada biter?</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kartlar</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Oyunu ayarla</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>{name} için bir dokunma kartı seçin</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>Resimlerden birini seç.</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>Kendiliğinden gelir</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>Doğru say</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>Sayma</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>{name} doğru bildi mi?</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>Aynısını yap, diğer elinle karta vur!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>Beklemez</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>Herkes kendi kartında</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>Uzman</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>0,{hundredths} sn farkla!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>En çok dört kart: önce birini bırak.</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>Dört: tam oyun</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>Devam</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>Desteye döner</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>Ellerinizi çekin! {name}, cevap ne?</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>Diğerlerine avans</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>Basılı tut, söyle</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>{name} böyle mi yapıyor?</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>Yalnızca bir bulmaca bilindikten hemen sonra oynanır.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>Buldun mu? Tuşuna bas!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>Buldun mu? Tuşunu basılı tut!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>Aynadaki gibi</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Minik oyuncu</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>Minik: süre yok</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>On karta da bakın, hepsini ovalayın!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>Kendi kartına bak. Buldun mu? Tuşuna bas!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>Orta</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Ek süre</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>Sıradaki: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>Olmadı!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>Olmadı, ama bir şey kaybetmedin.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>Yalnızca aynı türden iki kart bir beyin parçası eder.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>Süre doldu!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Herkese ayrı kart</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>Kartta bul ve bas!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>Hazır mısın? Karta bas!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>Doğru</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>Doğru! {name} bir beyin parçası kazandı.</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>Doğru, {name}!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Bekliyor</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>Bu bulmacada bekliyorsun, vuramazsın.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>Bunu geç</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>Başkası daha hızlıydı.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>Başla!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>Dışarıda kalır</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>Resme dokun</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>Bu çok zordu.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>Cevap: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>Karta basınca süre başlar.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>Sıradaki: atılan kartlar</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>Sonraki kart</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>Diğerleri bir dokunma kartı seçer.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>Dokunma kartını diğerleri seçer.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>Doğru olup olmadığını diğerleri söyler.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>En hızlı olan</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>Dokunma kartı</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>Normal kartlar</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>İlk kartı en küçük oyuncu çevirir.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>En küçük başlar.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>Sonra tuşunu bırak.</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>Bu görev kartı desteye dönüyor.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Üç</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>Süre doldu. Herkes hazır mı?</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>Aynı anda vurdunuz! Kura çekiyoruz.</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>Çok erken! O tuş kısa bir süre kilitli.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Takas et</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>Çift takası</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Kart çevir</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>Aynı türden iki kart bir beyin parçası eder.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>İki: kısa oyun</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Türler</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>Kartı aç</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>Geliyor…</translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>%n saniye bekler</numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation>Öndeyken bekler</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>Biz çeviririz</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>Bu parmak nereye gidiyor? Yerine dokun.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Kim cevaplar?</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>Yanlış</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>Sen kartını oynadın. Sıra diğerlerinde.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>En küçük</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>En küçük mü?</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>{name} seçti: {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name}: %n beyin parçası</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>{name} beş kart topladı, birini bırakıyor.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>{name} kartı yokluyor…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>{name} sonraki bulmacada bekleyecek.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>Önce {name} vurdu!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>{name}, beş kartın oldu! Birini bırak.</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>{name}, parmağını orada tut!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, sakın bakma!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>{name}, siyah kartı ovala!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>{name}, cevabı yüksek sesle söyle!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>{name}, ilk kartı çevir!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>{name}, bu ne?</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>{name}, hangi parmak nereye?</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>{name}, hangi beşi?</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>{name}, hangi dördü?</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>{name}, hangisi?</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>{name}, hangi altısı?</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}, kilidin diğerlerine avans veriyor.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>Sakla ya da yeniden kaydetmek için kırmızı düğmeye bas.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Dinle</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>Mikrofon bulunamadı. Bir tane tak ya da uygulamaya izin ver, sonra yeniden dene.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>Hiçbir şey duyulmadı. Mikrofon açık mı, kontrol et ve yeniden dene.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>Kırmızı düğmeye bas ve söyle.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Say it now…</source>
        <translation>Şimdi söyle…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Durdur</translation>
    </message>
</context>
<context>
    <name>results</name>
    <message numerus="yes">
        <source>%n player(s) win together!</source>
        <translation>
            <numerusform>%n oyuncu birlikte kazandı!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>Yeni rekor, {name}!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>Berabere! Hepiniz birincisiniz.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Oyuncu değiştir</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>Alıştırmaya devam, {name}!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>Köyüne yeni gelenler: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>{place}. sırada: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Tekrar oyna</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>Yeniden oynamak için yeşil düğmeye, geri dönmek için eve bas.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>Rekorun: {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} kazandı!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>{one} ve {other} birlikte kazandı!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>Sıra başkasında.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Bu şimdi yapılamaz.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n oyun</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n galibiyet</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>Rekor: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>Bir oyun oyna, kupaların buraya dizilsin.</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Puan tablosu</translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>%n adım kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>Önce dokunma örtüsüne, sonra bir desene bas. Dinle bakalım, sesleri aynı mı?</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>boş</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>Ebeveyn kilidi</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>Geri getir</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Büyük yazı</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Az hareket</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>Uzun süre</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Çık</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Sesli oku</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ses</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>Ses düzeyi: {level} / {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>Kolay bilgisayar</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>Bütün yerler dolu. Yer açmak için bir oyuncunun resmine bas.</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>İşaretli olan herkes oynuyor. Değiştirmek için bir resme, başlamak için yeşil düğmeye bas.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Büyükler için</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Misafir</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Zor bilgisayar</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Orta bilgisayar</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Diğer ayarlar</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Yeni oyuncu</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>Oyna!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>Bu oyundan çıkar: {name}</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>“{level}” diye bir bilgisayar oyuncusu yok. Seçenekler: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Başka kim oynuyor?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Kimler oynuyor?</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>{game} oyununda bilgisayar oyuncusu yok.</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>{game} en az {fewest}, en çok {most} kişiyle oynanır.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name} oynamıyor</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} oynuyor</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>Bu bilgisayarda konuşma sesi olmadığı için sesli okunamıyor.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>Uygulamanın kendi sesi konuşuyor. Bu ses yapaydır.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>Bilgisayarın sesi konuşuyor.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>espeak-ng&apos;nin sesi konuşuyor.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Hoparlör ya da kulaklık bulunamadığı için ses yok.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>Bu bilgisayarda bir ses kitaplığı eksik olduğu için ses yok.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Bu bilgisayarda bu dil için konuşma sesi yok.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} Bilgisayarın konuşma ayarlarından bir ses ekle ya da espeak-ng&apos;yi kur.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>%n kelime doğru</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>Yanlış yazdığın kelime, öğrenene kadar yeniden sorulur.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Kontrol et</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Üstünü kapat</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>Önce her kelimeyi tahmin et. Sonraki sefer bak, kapat ve yaz. Sonra dinle ve yaz. Yanlış yazdığın kelime yeniden sorulur.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>Yardımlı Adam Asmaca</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>Dinle ve yaz</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>İşte kelime. İyice bak.</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>Çalışma biçimi</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>Dinle ve kelimeyi yaz.</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>Kelimeye bak. Sonra üstünü kapat.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Bak, kapat, yaz</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>Kelimelerim</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>Az kaldı! Büyük harflere bak.</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>Tam olmadı. İşaretli harflere bak.</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>Şimdi kelimeyi yaz.</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>Kelimeyi göster</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>Öğrendikçe zorlaşır</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>Bu son kelimeydi!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>Bir kez daha</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>Kelimede hangi harfler var?</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>Kelime {number} / {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Kelimeler</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Önce kelimeyi yaz.</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>Evet, böyle yazılır!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>Artık her şey kaydedildi.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>Henüz kaydedilmedi: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>{folder} klasörüne kayıt yapılamıyor ({cause}). Oynamaya devam edebilirsin.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Kaydetmeden çıkılsın mı?</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>Kaydetmeden çık</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>Kal ve yeniden dene</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>{file} dosyası okunamıyor ({cause}), bu yüzden olduğu gibi bırakıldı.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>{file} dosyası daha yeni bir Pixie Parlour sürümüne ait, bu yüzden olduğu gibi bırakıldı.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>{file} dosyası bozuktu, bu yüzden son sağlam kopyası açıldı.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>{file} dosyası bozuktu. {folder} klasörüne taşındı.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>oyuncular ve puanlar</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>kayıtlar</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>ayarlar</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>yazım çalışması</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>bilgisayar izin vermiyor</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>disk dolu</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>dosya okunamıyor</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>dosya daha yeni bir Pixie Parlour sürümünden</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>oyun</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>kelime listeleri</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>Hayvanlar</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Evimiz</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Sıfatlar</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>Eylemler</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Yiyecek içecek</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Doğa</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>İnsanlar ve vücut</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>Yerler ve yolculuk</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>Oyun ve müzik</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Okul</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Giysiler</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>şeker</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>inek</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>ayak izi</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>kum</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>deniz</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>yılan</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>çilek</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>tenis topu</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>havlu</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>kaplumbağa</translation>
    </message>
</context>
<context>
    <name>village</name>
    <message>
        <source>Acorn house</source>
        <translation>Palamut ev</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>Elma ağacı</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Fırın</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Arı</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>Çan çiçekleri</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>Çizme ev</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Kelebek</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Kamp ateşi</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Havuçlar</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>El arabası</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Şato</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kedi</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>Kiraz ağacı</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Bulut</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Karahindiba</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Geyik</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Köpek</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Ördek</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Çam ağacı</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fıskiye</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>Şapka ağacı</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Kirpi</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Tavuk</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>Sıcak hava balonu</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>Yapboz kulesi</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Uçurtma</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Uğur böceği</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Fener</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>Harf küpleri</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Atlıkarınca</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Mantarlar</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>Köyüm</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Piknik</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Domuzcuk</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>Her şeye dokun, yerlerini değiştir. Her oyun yeni bir şey getirir.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Gölet</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>Balkabağı ev</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Gökkuşağı</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Okul</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Tahterevalli</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Koyun</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Kaydırak</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Salyangoz</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Sincap</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>Çilekler</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Ayçiçeği</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Salıncak</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>Demlik ev</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Teleskop</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Çadır</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>Ok tuşlarıyla taşı. Bırakmak için Enter’a bas.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>Mantar ev</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Kaplumbağa</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Ağaç ev</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>Kütük ev</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Laleler</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Tek boynuzlu at</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Kuyu</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>Kır çiçeği</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Yel değirmeni</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>{name}, burası senin köyün!</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Game</source>
        <comment>a menu</comment>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Yardım</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Klavye kısayolları</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Simge durumuna küçült</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Yeniden söyle</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Sesi aç veya kapat</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Pencere</translation>
    </message>
    <message>
        <source>{game} – Pixie Parlour</source>
        <translation>{game} – Pixie Parlour</translation>
    </message>
</context>
</TS>
