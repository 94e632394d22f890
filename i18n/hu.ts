<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>Névjegy</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>A forráskód a letöltés mellett található: pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencek</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>A Python, a Qt for Python és a Pillow segítségével készült.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Adatmappa megnyitása</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>Képek: Fluent Emoji (Microsoft). Betűtípus: Andika (SIL International).</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>A Pixie Parlour {version} szabad szoftver (GPL 3 vagy újabb).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>Helyesírás: Hunspell. A szótárak készítőit a Licencek sorolja fel.</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>A család adatainak helye: {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>A fordításokat és a beépített szavakat nyelvi modell írta.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>A hangok gépiek: Kokoro, SVOX Pico és RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>Szógyakoriság: wordfreq (Robyn Speer). Szószűrő: a Shutterstock listája.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>Medve</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Csibe</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Sárkány</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Róka</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Béka</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Egér</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Bagoly</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingvin</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Nyuszi</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>áll</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>homlok</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>bal arc</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>bal fül</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>bal kisujj</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>bal középső ujj</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>bal mutatóujj</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>bal gyűrűsujj</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>bal váll</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>bal hüvelykujj</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>orr</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>jobb arc</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>jobb fül</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>jobb kisujj</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>jobb középső ujj</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>jobb mutatóujj</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>jobb gyűrűsujj</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>jobb váll</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>jobb hüvelykujj</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>fejtető</translation>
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
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Kész</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Főoldal</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>Nem, maradjon</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>A folytatáshoz nyomd meg a zöld gombot!</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>Ügyesség</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>Párkereső</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Gyakoriság</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirintus</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logika</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>Kakukktojás</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>Jegyezd meg mind a négyet!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>Jegyezd meg mindet!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>Simogasd meg! Mi ez?</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>Tapintós kihívás</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>Mi van az állat zsinórján?</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>Melyikből látod a legtöbbet?</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>Melyik ujj hová kerül?</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>Melyik nem illik a többihez?</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>Melyikből van kettő?</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>Melyik darab illik a lyukba?</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>lista felvétele szöveges, Word-, PDF-, táblázat- vagy szókártyafájlból</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>alapértelmezésben az országban szokásos</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>parancsok</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>a --game mellé: Anna,Bence,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>a --game mellé: mindig ugyanaz az osztás</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>az stdin minden sorára: ok, unknown vagy unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>az stdin minden sorára: a szavak, amelyekre gondolhattak</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>az stdin minden szavára: hány hibával találja ki az erős gép</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>a hosszú tartóhoz, szóközzel, kötőjellel és aposztróffal</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>1-től számozva; a 0 minden oszlopot jelent</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>új játék azonnali indítása: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>itt van minden felhasználói adat</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>külön lista minden hétre</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>gépi játékosok játszanak, az eredmény JSON-ként jelenik meg</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>az Akasztófa szavainak listázása, ellenőrzése, megfejtése vagy importálása</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>minden erőforrás betöltése és minden játék kirajzolása a háttérben</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>a beépített szavak kiírása</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>a szavak kiírása mentés nélkül</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>a nyelv erre a futásra: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>új Észverseny-pakli mentése PDF-be, megoldásokkal</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>az alkalmazás beszédének mentése WAV-fájlba</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>A --games értéke 1 és {most} közötti szám legyen.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>A --players és a --seed mellé --game is kell.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>A --players minden neve 1–{most} karakter hosszú legyen.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>A Pixie Parlour nem tud elindulni ({cause}). Az újratelepítés segíthet.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>A Pixie Parlour már fut.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>Ez túl hosszú a felolvasáshoz. Legfeljebb {most} karakter lehet.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>Ehhez nincs hangfelvétel, és más beszédhang sem található. Telepítsd az espeak-ng programot.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>A parancs nem értelmezhető ({details}). Próbáld ezt: --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Nincs kijelző, amelyen megnyílhatna az ablak.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>Nincs ilyen játék: „{given}”. Választható: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>Nincs ilyen nyelv: „{given}”. Választható: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>Nincs mit felolvasni: adj meg néhány szót.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>A simulate csak gépi játékosokat fogad el, például: bot:easy.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>Ez egy fájl: {path}. A --data-dir mappát vár.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>%n bronzérem</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>%n megfejtett kártya</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n aranyérem</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>%n ezüstérem</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>Bronzérem!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>Aranyérem!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>Ezüstérem!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>Minden megfejtéstől színesebb lesz az agyad.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>A játékhoz nyomd meg a zöld gombot!</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Szellemverseny</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>A szellemnek %n pontja van.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>{name} szellemének %n pontja van.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>Most a szellem volt a jobb.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>Mai fejtörők</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Legyőzted a szellemet!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>A mai fejtörőkkel kész vagy. Holnap új érem vár!</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>{level}. szint</translation>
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
        <translation>Egy sapka nem volt jó, de nem adtad fel.</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>Minden manó hazaért, mielőtt felkelt a hold!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>Senki sem találta ki a szavadat: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>Felkelt a hold, a manók köszönik a segítséget!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>Ebben a játékban ügyes voltál: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>Minden játékodban szereztél csillagot.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>Egymás után %n jó sapkát találtál.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>Eltaláltál %n betűt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>Megfejtettél %n kártyát.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>Minden szót elsőre jól írtál.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>Te is velünk játszottál.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>Tapintásból felismertél egy kártyát.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>Egy manónak sem adtál rossz sapkát.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>A legvégéig játszottál.</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>Megfejtetted ezt a feladványt: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>Kicseréltél két sapkát, és igazad lett.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>Újra nekifutottál, és sikerült ez a szó: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>Bátor voltál, és megpróbáltad.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>Kitaláltad ezt a szót: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>Tiéd volt a leggyorsabb jó válasz.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>{pixie} neked köszönheti a sapkáját.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>Minden fájl</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>Micsoda kavarodás!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>Észverseny</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Napi fejtörők</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Akasztófa</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Gyakorlás</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Helyesírás</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>Három társasjáték az egész családnak</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>Nyomd meg ezeket a számokat, aztán a pipát:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>nyolc</translation>
    </message>
    <message>
        <source>five</source>
        <translation>öt</translation>
    </message>
    <message>
        <source>four</source>
        <translation>négy</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>kilenc</translation>
    </message>
    <message>
        <source>one</source>
        <translation>egy</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>hét</translation>
    </message>
    <message>
        <source>six</source>
        <translation>hat</translation>
    </message>
    <message>
        <source>three</source>
        <translation>három</translation>
    </message>
    <message>
        <source>two</source>
        <translation>kettő</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>First time? A hand can show you what to do.</source>
        <translation>Először játszol? Egy kéz megmutatja, mit csinálj.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>Mutasd meg!</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>Ne mutasd tovább</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>Már tudjuk</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>%n pont</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Egy kép</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>Kép a szóról</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>Egy szóhoz legalább %n betű kell.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>Mindenféle</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>Mindig a gép</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>Kérdés: „Jól van írva?”</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>Inkább betűt tippelek</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>Egyszerre csak egy betűt tippelj!</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Nagybetűk</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>Betűk letakarása</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>{name} jól írta a szót?</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>Mindkét csapatba kell legalább egy játékos.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>Mindenki egyedül</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Csak {name} nézhet ide!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Sorban mindenki</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>Előbb nyomd meg a zöld gombot, amikor senki sem néz ide.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Első szavak</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>A listáról</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>A másik oldalról jó irányban olvasható.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>Halljuk a szót!</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>Ő kezd?</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>Ő kezd</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>A szavak nehézsége</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>Tudom a szót!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>Jól van írva?</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>Így írjuk: „{word}”, de ez az ékezet nem számít hibának.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Maradjon így</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>A szavak nyelve</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>A szavak hossza</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>Kijavítom</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>Betűk vagy képek</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>Hosszabb szavak</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>Hibás a szó! {name} nyeri a kört.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>Hibás: {name} kap pontot</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>Hibahatár</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>Hibák: {step} / {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>Majdnem! A szótárban más ékezetekkel szerepel.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Következő kör</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Nincs segítség</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>Ne less, {name}!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>Nem, ez nem jó: {word}.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Senki sem néz ide</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>Hány pontig megy</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>Válassz képet</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Kép</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>{number}. kép</translation>
    </message>
    <message>
        <source>Play it in this language: {language}</source>
        <translation>Legyen ezen a nyelven: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>Betűkkel játszik</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>Képekkel játszik</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>Kész!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>Jegyezd meg a szót</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>Betűk mutatása</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>Javaslatok mutatása</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Kisbetűk</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>Írd be az egész szót! A rossz szó egy hibának számít.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>Helyes: {name} kap pontot</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>Pálcikaember</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>{number}. javaslat</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Hinta</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Csapat</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>Csapatok</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>Ez ritka szó vagy név. Ezek egyikére gondoltál?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>Ez ritka szó vagy név. Talán erre gondoltál: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>Ez volt az utolsó pont!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>Ez az!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>Zászlók csapata</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>Csillagok csapata</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>A gép segítsége</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>A gép szavai</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>A szótár nem ismeri. Ezek egyike lehet?</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>A szótár nem ismeri. Talán erre gondoltál: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>A szótár nem ismeri ezt a szót.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>A szótár ismeri ezt a szót.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>A tartóba legfeljebb %n betű fér.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>A téma, vagy segítség a szólistáról</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>A szó %n betűből áll.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>A szó nyelve ez lett volna: {language}. Egy másik nyelven viszont helyes: {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>A szó nyelve: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Téma: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>Ezen a gépen nincs helyesírás-ellenőrző, ezért csak a beépített szókincs használható.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>Ez a családotok egyik saját szava.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>Ez a szó rajta van az egyik listátokon.</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>{number}. lapka</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Lapkák</translation>
    </message>
    <message>
        <source>To suit the computer player</source>
        <comment>an easy computer player hides easy words</comment>
        <translation>A gépi játékos szintjén</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>Nehéz szavak</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Két csapat</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Visszavonás</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>Legfeljebb 24, szóközzel</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>Legfeljebb 8 betű</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>A titkos szó írása közben</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>Ki rejti el a szavakat</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>{number}. szó</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>elrejtette a szót</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>tippel</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>Ez a betű már volt: {letter}. Nem számít hibának.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>Van benne {letter}</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>Nincs benne {letter}</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>{name} és csapata, ne nézzetek ide!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>{name} kitalálta a szót!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name}: %n pont</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>{name} tippel…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>{name} gondol egy szóra…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>{name} nyeri a kört!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, ne nézz ide!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>{name}, válassz egy betűt!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>{name}, válassz egy titkos képet!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>{name}, írd be a titkos szavadat!</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>{name}, mi a szó?</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>Ez a szó már volt: {word}. Nem számít hibának.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>Találd ki a szót kevés hibával, és pontot kapsz!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>Tudod az egész szót? Koppints ide!</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>Vagy válassz egy képet, és a gép leírja helyetted.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>Koppints ide, és jön a következő kör!</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Koppints ide, ha a többiek elfordultak!</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>Koppints ide, és válassz egy titkos képet!</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>Válassz vagy írj be egy betűt, ami benne lehet a szóban!</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>Rakd ki vagy írd be a titkos szó betűit!</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>Aztán koppints ide, hogy elrejtsd a szót!</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>Mi van a képen? Koppints egy betűre, ami benne lehet a nevében!</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>A megnyert kör egy pontot ér, aztán cseréltek. Ha a szó hibásan volt írva, a tippelő kapja a pontot. Az nyer, akinek először telik be minden lyuk.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>Rossz betű: egy hiba</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>Tippelj egy betűt!</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>Minden hibánál bővül a rajz. Ha elkészül, az nyeri a kört, aki a szót elrejtette.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>Ha kitalálod a szót egyben vagy betűnként, tiéd a kör. A rossz szó egy hibának számít.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>Rejts el egy szót!</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>Ha benne van a szóban, minden ilyen lapka megfordul. Az ismételt betű nem hiba. A kétjegyű betűk két lapkán állnak.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>Tudod a szót? Mondd ki!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>Az egyik fél kirak egy {fewest}–{most} betűs szót, a másik addig elfordul. A lapkák fordított sorrendben állnak, hogy a túloldalról jól lehessen olvasni őket.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>ROBOT</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>Gyűjts pontokat!</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>Minden jó sapkáért tiéd a manója. Az nyer, akinek a legtöbb manója van!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>Keresd meg az ilyen mintájú manót, és add rá a sapkát!</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>Juttass haza minden manót, mielőtt felkel a hold!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>Olyan, mint ennek a manónak a mintája?</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>Nem egyforma? Tedd vissza a sapkákat!</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>Nem egyforma? Próbálj ki még egy manót!</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>Simogasd itt, hogy érezd a sapka belsejét!</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Koppints ide, ha a többiek elfordultak!</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>Összekeveredtek a sapkák! Koppints egyre, hogy felemeld!</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>Egyforma? Add a sapkát a manóra!</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>Itt még mindig az első sapkát érzed.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>Illik rá?</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>Segítsetek egymásnak, vagy játssz egyedül! Ha egy körben egy manó sem jut haza, a hold feljebb kúszik. Érjen haza minden manó, mielőtt felkel!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>Ha olyan, mint a manó feje, add rá! Ha eltaláltad, tiéd a sapka és a manó. Ha nem, a sapka visszakerül a helyére.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>Ha nem, jöhet még egy manó</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>Emelj fel egy sapkát!</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>Ha te jössz, emelj fel egy sapkát! Simogasd a sötét szőnyeget, hogy érezd, mi van belül. A többiek nem leshetnek!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Közös játék</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>Tegyél egy második sapkát a fűre! Ha a te sapkád illik erre a manóra, tiéd mindkettő, a füvön lévő sapkát pedig az első manó kapja. Ha nem, mindkét sapka visszakerül.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>A könnyű változat</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>A legtöbb manó nyer</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>A manók rossz sapkát vettek fel. Minden manó fején más minta van, és csak egyetlen sapka belsejében van ugyanolyan.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>A manók hajadonfőtt állnak, a sapkák a füvön hevernek. Tapogass meg egy sapkát, nézd meg a manókat, és add oda az egyiknek! Ha eltaláltad, tiéd mindkettő.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>Aztán a következő játékos jön. Jegyezd meg, amit láttál! A játék akkor ér véget, ha minden manón a saját sapkája van.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>Micsoda kavarodás!</translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>%n manó</numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation>Nagy ujjbegy: könnyebb</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>Válassz másik manót, és lekerül a sapkája!</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasszikus</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>Illik rá?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Könnyű</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>Minden manón a saját sapkája van!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Csak {name} nézhet ide!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>Tapogatószőnyeg</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>Keresd meg, melyik manóé a kezedben lévő sapka!</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Ujjbegy</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>Ő kezd?</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Ő kezd</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>{number}. sapka</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>Ha illik rá a sapka, húzd erre a manóra!</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>Illik rá!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>Illik rá! {name} megkapja a manót.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>Illik rá! {pixie} hazamehet.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>Előbb emelj fel egy sapkát!</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>Emelj fel egy sapkát, és tapogasd meg!</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>Mielőtt feladod, emelj fel még egy sapkát!</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>Nem, visszateszem</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>Nem, másik manót!</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Senki sem néz ide</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>Jaj, ez nem az ő sapkája!</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>Egy körben csak két sapka!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>Hoppá, mégsem</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>Lesni tilos!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>Manók</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>Simogasd meg a sapka belsejét!</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>Titkos tapogatás</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>Mese kihagyása</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>Az a sapka a füvön vár. Senki sem tapogathatja meg.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>A sapkát csak olyan manóra adhatod, akin nincs másik.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>A füvön lévő sapka</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>A felemelt sapka</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>Még %n lépés, és felkel a hold</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>Felkelt a hold. A többi sapkát Manó mama osztja ki.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>A legtöbb manó nyer</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>A többiek elfordulnak</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>{pixie} mintája</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>Ott nincs sapka, amit felemelhetnél.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>Ez az utolsó manó, biztosan illik rá!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>Pici ujjbegy: nehezebb</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>Együtt, holdkeltéig</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>Szokásos ujjbegy</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Változat</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>Várd meg, míg a többiek elfordulnak</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>Várd meg, míg a többiek elfordulnak!</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>Figyeld, melyik sapkát próbálják!</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>Figyeld, melyik manó feje látszik!</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Játékmód</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>Huss! Összekeveredtek a sapkák. Mit szól majd Manó mama?</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>Kié ez?</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>Erre a manóra már nemet mondtál.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te jössz</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>{name} most nem találta el.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name}: %n manó</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>{name} sapkát választ…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>{name} a sapkát tapogatja…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>{name}, és erre illik?</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>{name}, illik a sapka erre a manóra?</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>{name}, emelj fel egy sapkát!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>{name}, kié ez a sapka?</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>még %n nap</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>A törölt játékosok és szólisták 30 napig itt várnak.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>Életkor (a többi ehhez igazodik)</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>A változás a következő kártyától érvényes.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>A Beállításokban 30 napig visszahozható, az eredményeivel együtt.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Könnyítések</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Nincs megadva</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>Betelt a család. Előbb törölj valakit.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>Hangos felolvasás</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>Az agyam</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>Válassz egy játékot!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>Koppints a képedre, vagy válassz egy játékot!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} játékos</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>{name} játszik veled.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>{name}, mit játsszunk?</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>Kétséges: „{entry}”. Ennek vettük: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>Megmaradt, bár a szótár nem ismeri: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>Nem található egy szó sem.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>Kimaradt: „{entry}” ({reason})</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>Néhány szó nyelve: {language}. Azokhoz használd ezt: --lang {code}.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>Ez a JSON-fájl sérült vagy csonka.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>Ez a KVTML-fájl sérült vagy csonka.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>Ez a PDF beolvasott lap vagy kép, nincs benne szöveg. Inkább gépeld be a szavait.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>Ez a PDF túl hosszú. Legfeljebb {most} oldal lehet.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>Ez a fájl sérült, csonka vagy jelszóval védett.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>Ez a fájl tömörített, és kibontva több mint {most} MB szöveg van benne. Inkább másold ki és illeszd be a szavait.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>Ez régi vagy védett Office-fájl. Mentsd el docx vagy xlsx formátumban, jelszó nélkül.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>Ez túl nagy szólistának. Legfeljebb {most} MB lehet.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>Az ilyen fájl nem olvasható. Inkább másold ki és illeszd be a szavait.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>Ez a lista túl hosszú. Legfeljebb {most} sor lehet.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>Ez a fájl nem olvasható: {file} ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>Ez a fájl nem írható: {file} ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>A lista nem menthető ide: {folder} ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>Nincs {column}. oszlop. Az utolsó sorszáma: {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>Nincs ilyen fájl: {file}.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>A --split kapcsolóval ezek mind külön listák lesznek: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>segítség</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>segítség szó nélkül</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>címke vagy összeg</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>cím vagy fejléc</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>szó</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>másik oszlopban van</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>kihagyva</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>más ábécé betűi</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>több mint %n betű</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>nincs a szótárban</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>nem csak betűk</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>csak egy betű</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>üzenet része</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>ismétlődik</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>Ez egy mappa: {file}. Válassz fájlt.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>Tapogasd meg a manók sapkáit, csapj le a kártyákra, és találd ki a szót! Gyerekek és felnőttek együtt játszhatnak egy gépen, a saját nyelvükön.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>A Pixie Parlour fut. Zárd be, aztán próbáld újra.</translation>
    </message>
</context>
<context>
    <name>keyboard</name>
    <message>
        <source>Apostrophe</source>
        <translation>Aposztróf</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Nagybetű</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>Kötőjel</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Következő szó</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Szóköz</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>Minden billentyű működik együtt!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>Válassz egy betűt, számot vagy jelet!</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>Mindenki tartsa lenyomva a billentyűjét egyszerre! A cseréhez koppints egy billentyűre.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>Nyomd hosszan!</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>Ha mindenki nyomta, akkor az ikszelt billentyűket nem érzékeli együtt a billentyűzet.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>A játékosok billentyűi</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>Ez a billentyű már másé.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>Nyomd röviden!</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>Rövid nyomással lépsz, hosszúval választasz</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>Ezzel a kontrollerrel {name} játszik.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>Más billentyűk</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>{name}, nyomd meg az új billentyűdet vagy a kontrollered egyik gombját!</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>A szóköz és a kötőjel mindkét oldalára betű kell.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>Csak betűket írj: számokhoz nincs lapka.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>Csak betűket írj! Ehhez nincs lapka: „{sign}”.</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>Csak egy szót írj: a szóközhöz nincs lapka.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>Ennek a nyelvnek az ábécéjében nincs „{letter}”.</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>%n külön lista</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n szó</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>%n szó felvéve</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>Nyomtatható lap</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>Vegyél fel egy játékost a főoldalon, és megőrizzük, hol tart.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>Add meg a heti szavakat, és a gyermeked gyakorolhatja őket. Fájlt is húzhatsz erre az ablakra.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>Mind egy listába</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>Még tanulja</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>{number}. oszlop módosítása</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>Sor módosítása</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>Szavak ellenőrzése</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>Előbb zárd be ezt a lapot, aztán húzd ide a fájlt.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>{count} kétséges</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>Szavak szerkesztése</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportálás</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>Családi szavak</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>A Beállításokban 30 napig visszahozható.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>„{word}” elfelejtése</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Folytatás</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Hogy ment?</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Tudja</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>Tudja: {known} / {count}. Még hibás: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>Kihagyom</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>{number}. lista</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>További oszlopok</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>A lista neve</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>Még nem gyakorolta</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>Még nincs listaként mentve</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>Soronként egy szó, vagy vesszővel elválasztva. Segítség is jöhet utána: macska = dorombol</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Fájl megnyitása</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Beillesztés</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>Akasztófa ezekkel</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Gyakorlás</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>A hibásak gyakorlása</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>Koppints egy szóra, hogy felmondhasd.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>Koppints bármire, hogy szó vagy segítség legyen, vagy kimaradjon.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>Lista beolvasása: {percent} százalék</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Lista beolvasása…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>Szavak felmondása</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>Átnevezés, szerkesztés</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Mentés és játék</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>Még hibás</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>A listát még nem sikerült menteni. Hagyd nyitva az alkalmazást: újra megpróbálja.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>A lista mentve: {file}.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>A többi segítség lesz hozzájuk.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>A lap mentve: {file}.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>Ez a lista végleg elvész.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>Írd vagy illeszd be</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>Ha egy szóra, például egy kisállat nevére azt mondjátok, hogy helyes, itt megjegyezzük. Koppints rá, ha már nem kell.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>Melyik szavakat kell leírni?</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Szólisták</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>A saját szavaidat a „Szólisták” alatt adhatod meg.</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>segítség ehhez: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>kétséges</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>így vettük fel: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. Következő lépés: {step}</translation>
    </message>
    <message>
        <source>{standing}. Written as: {spellings}</source>
        <translation>{standing}. Így írta: {spellings}</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one with the same players takes its place.</source>
        <translation>Egy játék még az asztalon van. Ha ugyanezek a játékosok újat kezdenek, az lép a helyére.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>Választható nyelvek</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Folytatás</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Játékszabály</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Új játék</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Beállítások</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Hang kikapcsolva</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Hang bekapcsolva</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>Ehhez egy felnőtt kell</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>Hoppá, a manók elejtettek valamit! A játékod megvan: nyomd meg a Folytatás gombot!</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>Ebben a mappában valami megakasztotta az indulást: {folder}. A játékosok és a beállítások érintetlenek maradnak.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n csillag</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>Csillagszámolás</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Játékest</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>{number}. játék (összesen {count}): {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Játékok</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>Jó éjszakát, {name}!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Időtartam</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>Hosszú: kb. 15 perc egy játék</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>Közepes: kb. 10 perc egy játék</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>Következik: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>Ezért senki sem kap csillagot.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>Ennyi játékos egyik kiválasztott játékba sem fér be.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>Játsszátok végig sorban a játékokat! Egy csillag jár a játékért, és még egy mindenkiért, akit megelőzöl. Az nyer, akinek a legtöbb csillaga van.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>Rövid: kb. 5 perc egy játék</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Játék kihagyása</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>Valaki aludni megy</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>Az eddigi csillagok</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>A csillagai megmaradnak, a többiek játszanak tovább.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>A csillagai megmaradnak. Ez a játék nélküle újraindul.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>Ki megy aludni?</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Legkisebb</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Legkisebb?</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Off</source>
        <translation>Ki</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Be</translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>A gamepad has been unplugged.</source>
        <translation>Kihúztak egy kontrollert.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Kilépés a játékból</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Szünet</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Játsszunk tovább</translation>
    </message>
    <message>
        <source>Your game is saved after every move.</source>
        <translation>A játékot minden lépés után mentjük.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>Kicsi, aki még nem olvas</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>Kezdő olvasó</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hozzáadás</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>Nagy</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>Játékos módosítása</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>Mekkora vagy?</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>Az én nyelvem</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>Nincs fénykép</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Képek</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>Név felmondása</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>A család nyelve</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Írd be a neved</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Fénykép</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Ki vagy?</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>Közelebb</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Távolabb</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>Igazítsd az arcot a körbe</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>A fénykép nem menthető ide: {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>A fénykép. Húzd arrébb, vagy mozgasd a nyílbillentyűkkel.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>Ez nem olvasható képként: {file}. Próbálj JPEG- vagy PNG-fájlt.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>Ez túl nagy: {file}. Legfeljebb {megabytes} MB vagy {pixels} megapixel lehet.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>Három közülük állat.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>Három közülük nagy vadállat.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>Három közülük madár.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>Három közülük apró kerti állat.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>Három közülük ruhadarab.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>Három közülük ital.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>Három közülük gyorsétel.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>Három közülük repülő jármű.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>Hárommal rajzolni vagy festeni lehet.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>Három a terítéshez kell.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>Három közülük gyümölcs.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>Három közülük bútor.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>Három fémből van.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>Három közülük házi kedvenc.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>Háromban aludni lehet.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>Három közülük növény.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>Három közülük édesség.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>Hármat meg lehet enni.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>Hárommal utazni lehet.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>Három közülük szerszám.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>Három közülük játék.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>Három fent van az égen.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>Három közülük zöldség.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>Három a szülinapi zsúrra való.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>Három a tengerpartra való.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>Három a fürdőszobába való.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>Három a télhez tartozik.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>Három tud repülni.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>Három a pékségből jön.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>Három az úton jár.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>Három növényeket eszik.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>Három világít.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>Hármat a lábunkra húzunk.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>Három a földhöz közel nő.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>Háromnak háza vagy páncélja van.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>Háromnak négy lába van.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>Háromnak bundája van.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>Háromnak patája van.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>Háromnak kereke van.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>Három más állatokra vadászik.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>Három tojást rak.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>Három a tengerben él.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>Három az erdőben él.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>Három a tanyán él.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>Hárommal zenélni lehet.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>Három árammal működik.</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>T-shirt</source>
        <translation>póló</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>tévé</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>hangya</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>alma</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>hátizsák</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>labda</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>lufi</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banán</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>kosárlabda</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>fürdőkád</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>medve</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>ágy</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>méh</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>csengő</translation>
    </message>
    <message>
        <source>bike</source>
        <translation>bicikli</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>vitorlás</translation>
    </message>
    <message>
        <source>book</source>
        <translation>könyv</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>csizma</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>tál</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>kenyér</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>brokkoli</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>hamburger</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>busz</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>pillangó</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>kaktusz</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>torta</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>teve</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>gyertya</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>cukorka</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>sapka</translation>
    </message>
    <message>
        <source>car</source>
        <translation>autó</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>répa</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>vár</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>macska</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>hernyó</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>szék</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>sajt</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>cseresznye</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>csibe</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>tyúk</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>csoki</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>óra</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>felhő</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>kabát</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>kávé</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>számítógép</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>keksz</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>kukorica</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>tehén</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>rák</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>zsírkréta</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>krokodil</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>korona</translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation>uborka</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>muffin</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinoszaurusz</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>kutya</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>delfin</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>fánk</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>ruha</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>dob</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>kacsa</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>tojás</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefánt</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>fenyő</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>tűz</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>tűzoltóautó</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>hal</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>flamingó</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>papucs</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>virág</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>róka</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>sült krumpli</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>béka</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>zsiráf</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>szemüveg</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>kesztyű</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>kecske</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>szőlő</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>gitár</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>kalapács</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>kalap</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>szív</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>süni</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>helikopter</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>víziló</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>ló</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>hot dog</translation>
    </message>
    <message>
        <source>house</source>
        <translation>ház</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>fagyi</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>medúza</translation>
    </message>
    <message>
        <source>juice</source>
        <translation>gyümölcslé</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>kenguru</translation>
    </message>
    <message>
        <source>key</source>
        <translation>kulcs</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>papírsárkány</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>kés és villa</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>katica</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>falevél</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>citrom</translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation>villanykörte</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>oroszlán</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>nyalóka</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>tej</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>majom</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>hold</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>motor</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>egér</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>gomba</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>polip</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>narancs</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>bagoly</translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation>ecset</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>festék</translation>
    </message>
    <message>
        <source>palm tree</source>
        <translation>pálmafa</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>papagáj</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>körte</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>borsó</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>toll</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>ceruza</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>pingvin</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>telefon</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>zongora</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>malac</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>ananász</translation>
    </message>
    <message>
        <source>pizza</source>
        <translation>pizza</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>repülő</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>krumpli</translation>
    </message>
    <message>
        <source>present</source>
        <translation>ajándék</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>kirakó</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>nyuszi</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>szivárvány</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>rakéta</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>rózsa</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>szendvics</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>fűrész</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>sál</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>olló</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>roller</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>csavarhúzó</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>fóka</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>cápa</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>bárány</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>kagyló</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>hajó</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>cipő</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>csiga</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>kígyó</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>hópehely</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>hóember</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>szappan</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>zokni</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>kanapé</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>villáskulcs</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>pók</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>kanál</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>mókus</translation>
    </message>
    <message>
        <source>star</source>
        <translation>csillag</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>eper</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>nap</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>napraforgó</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>hattyú</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>teáskanna</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>maci</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>sátor</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>tigris</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>vécé</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>paradicsom</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>fogkefe</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>zseblámpa</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>traktor</translation>
    </message>
    <message>
        <source>train</source>
        <translation>vonat</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>fa</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>nadrág</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>teherautó</translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation>trombita</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>tulipán</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>teknős</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>esernyő</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>hegedű</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>dinnye</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>bálna</translation>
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
        <translation>Brúnó</translation>
    </message>
    <message>
        <source>Fino</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Finó</translation>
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
        <translation>Manó mama</translation>
    </message>
    <message>
        <source>Milo</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Miló</translation>
    </message>
    <message>
        <source>Nona</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Nóna</translation>
    </message>
    <message>
        <source>Otto</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Ottó</translation>
    </message>
    <message>
        <source>Rosa</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Rózi</translation>
    </message>
    <message>
        <source>Tilli</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Tilli</translation>
    </message>
    <message>
        <source>Timo</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Timó</translation>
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
        <translation>Szuper!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hurrá!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>Ez okos volt!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Ügyes vagy!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Csodás!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Sikerült!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>A kihíváskártyát az kapja, aki az előző feladványt megnyerte. A többiek választanak egy tapintókártyát. Tapogasd 10 másodpercig csukott szemmel, és ha megnevezed, kapsz egy darabot. Ha az előző feladványt senki sem nyerte meg, keverjétek vissza a kihíváskártyát.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>A4-es papír</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Megoldások</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>Takard le a kártyát, és sorolj fel mindent, ami rajta van!</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>Vágjatok ki minden játékosnak egy agyat, és vágjátok szét a négy darabjára.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>Ragassz ide valamit, aminek ilyen a tapintása!</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>%n van belőle.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>Kettő van belőle.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>Nézegessétek és tapogassátok a tíz tapintókártyát fél percig, aztán tegyétek félre. A többi kártyát keverjétek egy pakliba, képpel lefelé. A legkisebb fordítja fel az elsőt.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>Pakli nyomtatása</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>Ehhez vezet az állat zsinórja.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>A pakli mentve: {file}.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>A fölötte lévő darab illik a lyukba.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>PDF-fájl készül. Nyomtasd kétoldalasan, a hosszú él mentén fordítva.</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>Két egyfajta kártyát a kirakód egy darabjára cserélhetsz. Legfeljebb négy kártyád lehet. Az nyer, akinek először lesz négy darabja.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>US Letter papír</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>Aki tudja a választ, letakarja a kezével a kártyát, válaszol, aztán felfedi. Ha jó: tiéd a kártya. Ha rossz: a kártyát eldobjuk, és kimaradsz a következő feladványból.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>Újfajta kártya! Ez most csak példa.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Értem!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>Nem kell több példa</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>Most koppints a válaszodra!</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>Nyomd meg a zöld gombot, hogy felfordíts egy kártyát!</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>Nyomd meg a zöld gombot, ha mindenki készen áll!</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>Simogasd meg a kártyát! Melyik ez?</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>Simogasd meg a kártyákat! Később tapintásból kell felismerned egyet.</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>Többiek: ha jó volt, röviden nyomjátok meg a billentyűtöket, ha nem, hosszan!</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>Minél gyorsabb vagy, annál több pontot kapsz!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>Két egyfajta kártya egy kirakódarabot ér. Négy darabbal nyersz!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>Ha tudod, csapj a billentyűdre vagy a mancsodra!</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>Ha tudod, tartsd lenyomva a billentyűdet, és mondd ki!</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>A kihíváskártyát az kapja, aki az előző feladványt megnyerte. A többiek választanak egy tapintókártyát. Simogasd 10 másodpercig, és ha megnevezed, kapsz egy kirakódarabot.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>Dönts rekordot!</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>A kék kör a bal kezed, a narancssárga négyzet a jobb. A hüvelykujj az 1-es. Tedd azt az ujjadat a jelölt helyre, mintha tükörbe néznél, és csapj a kártyára a másik kezeddel!</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>Rakd ki az agyat!</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>Kövesd a szemeddel az állat zsinórját! Mi van a másik végén?</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>Csapj a billentyűdre vagy a mancsodra! A leggyorsabb mancs letakarja a kártyát, a gazdája pedig fejből válaszol.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>Ha jó a válasz, tiéd a kártya. Legfeljebb négy lehet nálad. Ha rossz, kimaradsz a következő feladványból.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>Csak egy képből van kettő. Melyikből?</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>Csak egy darab illik pontosan a lyukba. Válaszd az alatta lévő képet!</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>Tudod? Csapj le!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>Nézd meg a négy dolgot! Csapj le, aztán válaszd ki fejből mind a négyet!</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>Nyomd meg a választ a kártyán! A kártyák veled együtt nőnek, és minden megfejtéstől színesebb lesz az agyad.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>Jó vagy rossz?</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>A kártya hátlapja mutatja, milyen feladvány jön. Amikor megfordul, mindenki egyszerre nézi.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>Tíz kártya van. A jó válasz 10 pontot ér, a gyors lecsapás még legfeljebb 10-et.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>Három dolog összetartozik. Válaszd ki a kakukktojást!</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Fordíts fel egy kártyát!</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>Két egyfajta kártya a kirakód egy darabját éri. Az nyer, akinek először megvan mind a négy.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>Melyik képből van a legtöbb?</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>%n kirakódarab</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n pont</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>A kártyát 20 másodperc után lehet kihagyni.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>Egy pár! Ez egy kirakódarabot ér.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>A megnyert kihíváskártya</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Válaszok</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Rákérdez</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Azonnal</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>Siess, mielőtt lejár az idő!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>Nagy játékos</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>Hány darab kell</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kártyák</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Játék módosítása</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>Melyik kártyát tapogassa {name}?</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>Válassz a képek közül!</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>Magától jön</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>Elfogadjuk</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>Nem fogadjuk el</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>{name} jól válaszolt?</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>Csináld meg, és csapj a kártyára a másik kezeddel!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>Nem vár</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>Könnyű</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>Mindenki, a saját kártyáján</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>Mester</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>0,{hundredths} másodperccel előbb!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>Legfeljebb négy kártyád lehet: előbb dobj el egyet!</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>Négy: teljes játék</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>Visszakerül</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>El a kezekkel! {name}, mi volt az?</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>Nehéz</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>Előny a többieknek</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>Tartsd lenyomva, és mondd ki!</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>{name} ezt csinálja?</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>Csak közvetlenül egy megnyert feladvány után számít.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>Tudod? Csapj a billentyűdre!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>Tudod? Tartsd lenyomva a billentyűdet!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>Mint a tükörben</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Kicsi</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>Kicsi: óra nélkül</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>Nézd meg és simogasd meg a tíz tapintókártyát!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>Nézd a saját kártyádat! Tudod? Csapj a billentyűdre!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>Közepes</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Több idő</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>Jön: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>Nem egészen!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>Nem egészen, de semmi baj.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>Csak két egyfajta kártya ér kirakódarabot.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>Lejárt az idő!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Saját kártyák</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>Nyomd meg a kártyán!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>Mehet? Nyomd meg a kártyát!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>Jó</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>Úgy van! {name} kap egy kirakódarabot.</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>Úgy van, {name}!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Kimarad</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>Aki kimarad, most nem csaphat le.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>Hagyjuk ki</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>Valaki gyorsabb volt.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>Rajt!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>Kint marad</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>Koppints egy képre</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>Ez most túl nehéz volt.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>A megoldás: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>Az óra akkor indul, amikor megnyomod.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>Most az eldobott kártyák jönnek</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>A következő kártya</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>A többiek választanak egy tapintókártyát.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>A tapintókártyát a többiek választják ki.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>A többiek mondják meg, jó volt-e.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>A leggyorsabb</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>A tapintókártya</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>A szokásos kártyák</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>A legkisebb fordítja fel az első kártyát.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>A legkisebb kezd.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>Aztán engedd el a billentyűdet!</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>Ez a kihíváskártya visszakerül.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Három</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>Lejárt az idő. Mindenki készen áll?</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>Fej fej mellett! A szerencse dönt.</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>Túl korai! Ez a billentyű most kicsit pihen.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Csere</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>Párok beváltása</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Fordíts egy kártyát!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>Két egyfajta kártya egy kirakódarabot ér.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>Kettő: rövid játék</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Fajták</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>Fedd fel!</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>Mindjárt jön…</translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>%n másodpercet vár</numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation>Vár, ha vezet</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>Mi fordítjuk fel</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>Hová kerül ez az ujj? Koppints oda!</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Ki válaszol</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>Rossz</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>A te kártyád már volt. Most a többiek jönnek.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Legkisebb</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Legkisebb?</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>{name} ezt választotta: {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name}: %n kirakódarab</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>{name} öt kártyát gyűjtött, egyet eldob.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>{name} a kártyát tapogatja…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>{name} kimarad a következő feladványból.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>{name} volt az első!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>{name}, öt kártyád van! Dobj el egyet!</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>{name}, tartsd ott az ujjad!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, ne nézz ide!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>{name}, simogasd meg a sötét kártyát!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>{name}, mondd ki hangosan a választ!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>{name}, fordítsd fel az első kártyát!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>{name}, mi ez?</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>{name}, melyik ujj, és hová?</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>{name}, melyik öt volt?</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>{name}, melyik négy volt?</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>{name}, melyik az?</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>{name}, melyik hat volt?</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}, a lakatod előnyt ad a többieknek.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>Tartsd meg, vagy nyomd meg a piros gombot, és mondd fel újra!</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Lejátszás</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>Nem található mikrofon. Csatlakoztass egyet, vagy engedélyezd a használatát, és próbáld újra.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>Nem hallatszott semmi. Nézd meg, be van-e kapcsolva a mikrofon, és próbáld újra.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>Nyomd meg a piros gombot, és mondd ki!</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Felvétel</translation>
    </message>
    <message>
        <source>Say it now…</source>
        <translation>Most mondd…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Állj</translation>
    </message>
</context>
<context>
    <name>results</name>
    <message numerus="yes">
        <source>%n player(s) win together!</source>
        <translation>
            <numerusform>%n játékos együtt nyert!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>Új rekord, {name}!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>Döntetlen! Mindannyian elsők lettetek.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Más játékosok</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>Gyakorolj tovább, {name}!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>Új a faludban: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>{place}. hely: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Még egyszer</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>A zöld gombbal újra játszhatsz, a házikóval a főoldalra jutsz.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>Az eddigi rekordod: {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} nyert!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>{one} és {other} együtt nyert!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>Most más következik.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Ezt most nem lehet.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n játék</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n győzelem</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>Rekord: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>Játssz egyet, és ide kerülnek a kupáid!</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Eredmények</translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>még %n lépés</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>Nyomd meg a tapogatószőnyeget, aztán egy mintát, és figyeld, egyformán szólnak-e.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>üres</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>Felnőtt kell hozzá</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>Visszahozás</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Teljes képernyő</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Nagyobb betűk</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Kevesebb mozgás</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>Több idő</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Kilépés</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Felolvasás</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Hang</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>Hangerő: {level} / {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>Kezdő gép</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>Minden hely foglalt. Koppints egy arcra, hogy felszabaduljon a helye!</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>Aki mellett pipa van, az játszik. Ha változtatnál, koppints egy arcra, a kezdéshez pedig a zöld gombra!</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Felnőtteknek</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Vendég</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Erős gép</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Közepes gép</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>További beállítások</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Új játékos</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>Játék!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>{name} maradjon ki ebből a játékból</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>Nincs ilyen gépi játékos: „{level}”. Választható: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Ki játszik még?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Ki játszik?</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>Ebben a játékban nincs gépi játékos: {game}</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>{game}: {fewest}–{most} játékos játszhatja.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name} nem játszik</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} játszik</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>Nincs felolvasás, mert ezen a gépen nincs beszédhang.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>Az alkalmazás saját hangja beszél. Ez gépi hang.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>A számítógép hangja beszél.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>Az espeak-ng hangja beszél.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Nincs hang, mert nem található hangszóró vagy fejhallgató.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>Nincs hang, mert a gépről hiányzik egy hangkezelő programkönyvtár.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Ezen a gépen nincs beszédhang ehhez a nyelvhez.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} Adj hozzá egyet a gép beszédbeállításaiban, vagy telepítsd az espeak-ng programot.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>%n helyes szó</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>Amit elrontasz, újra előjön, amíg meg nem tanulod.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Ellenőrzés</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Takard le!</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>Először találd ki a szavakat! Legközelebb nézd meg, takard le, és írd le őket! Aztán már hallás után írsz. Amit elrontasz, újra előjön.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>Akasztófa segítséggel</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>Tollbamondás</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>Itt a szó. Nézd meg jól!</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>A gyakorlás módja</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>Hallgasd meg, és írd le a szót!</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>Nézd meg a szót, aztán takard le!</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Nézd, takard le, írd le</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>Az én szavaim</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>Majdnem! Figyelj a nagybetűkre!</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>Nem egészen. Nézd meg a megjelölt betűket!</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>Most írd le a szót!</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>Mutasd a szót!</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>Lépésről lépésre</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>Ez volt az utolsó szó!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>Ezt újra</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>Milyen betűk vannak a szóban?</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>Szó: {number} / {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Szavak</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Előbb írd le a szót!</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>Igen, így írjuk!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>Most már minden el van mentve.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>Még nincs mentve: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>Ide nem lehet menteni: {folder} ({cause}). Játszhatsz tovább.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Kilépsz mentés nélkül?</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>Kilépek, vesszen el</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>Maradok, próbáld újra</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>Ez a fájl nem olvasható, ezért érintetlen marad: {file} ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>Ezt a fájlt újabb Pixie Parlour készítette, ezért érintetlen marad: {file}.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>Ez a fájl megsérült, ezért az utolsó ép másolata nyílt meg: {file}.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>Ez a fájl megsérült: {file}. Ide tettük félre: {folder}.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>játékosok és eredmények</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>hangfelvételek</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>beállítások</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>helyesírási gyakorlás</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>a számítógép nem engedi</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>megtelt a lemez</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>a fájl nem olvasható</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>a fájlt újabb Pixie Parlour készítette</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>a játék</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>szólisták</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>Állatok</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Otthon</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Milyen?</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>Mit csinál?</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Étel és ital</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Természet</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>Emberek, testrészek</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>Helyek és utazás</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>Játék és zene</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Iskola</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Öltözködés</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>cukorka</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>tehén</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>lábnyom</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>homok</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>tenger</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>kígyó</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>eper</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>teniszlabda</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>törölköző</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>teknős</translation>
    </message>
</context>
<context>
    <name>village</name>
    <message>
        <source>Acorn house</source>
        <translation>Makkházikó</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>Almafa</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Pékség</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Méhecske</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>Harangvirágok</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>Csizmaházikó</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Pillangó</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Tábortűz</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Répák</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Szekér</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Vár</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Cica</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>Cseresznyefa</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Felhő</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Pitypang</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Őzike</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Kutya</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Kacsa</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Fenyőfa</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Szökőkút</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>Sapkafa</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Süni</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Tyúk</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>Hőlégballon</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>Kirakótorony</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Papírsárkány</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Katica</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lámpás</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>Betűkockák</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Körhinta</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Gombák</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>A falum</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Piknik</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Malac</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>Bökdösd meg és tologasd a dolgokat! Minden játék hoz valami újat.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Tavacska</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>Tökházikó</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Szivárvány</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Iskola</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Libikóka</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Bárány</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Csúszda</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Csiga</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Mókus</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>Eper</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Napraforgó</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Hinta</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>Kannaházikó</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Távcső</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Sátor</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>A nyilakkal mozgathatod, az Enterrel leteheted.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>Gombaházikó</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Teknős</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Lombház</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>Fatönkházikó</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Tulipánok</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Unikornis</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Kút</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>Vadvirág</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Szélmalom</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>{name}, ez a te falud!</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Game</source>
        <comment>a menu</comment>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Súgó</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Billentyűparancsok</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Kis méret</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Mondd újra!</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Hang be vagy ki</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Ablak</translation>
    </message>
    <message>
        <source>{game} – Pixie Parlour</source>
        <translation>{game} – Pixie Parlour</translation>
    </message>
</context>
</TS>
