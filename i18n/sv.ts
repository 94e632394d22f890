<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>Om appen</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>Källkoden finns bredvid den här nedladdningen, som pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenser</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>Gjord med Python, Qt for Python och Pillow.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Öppna datamappen</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>Bilder: Fluent Emoji av Microsoft. Typsnitt: Andika av SIL International.</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>Pixie Parlour {version} är fri programvara (GPL 3 eller senare).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>Stavning: Hunspell, med ordböcker av dem som nämns under Licenser.</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>Familjens data finns i {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>Översättningarna och de inbyggda orden är skrivna av en språkmodell.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>Rösterna är syntetiska: Kokoro, SVOX Pico och RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>Ordfrekvenser: wordfreq av Robyn Speer. Ordfilter: Shutterstocks lista.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>Björnen</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Kycklingen</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Draken</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Räven</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grodan</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Musen</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Ugglan</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingvinen</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kaninen</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>hakan</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>pannan</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>vänster kind</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>vänster öra</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>vänster lillfinger</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>vänster långfinger</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>vänster pekfinger</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>vänster ringfinger</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>vänster axel</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>vänster tumme</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>näsan</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>höger kind</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>höger öra</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>höger lillfinger</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>höger långfinger</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>höger pekfinger</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>höger ringfinger</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>höger axel</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>höger tumme</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>huvudet</translation>
    </message>
    <message>
        <source>{finger}: {spot}</source>
        <translation>{finger} på {spot}</translation>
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
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hem</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nästa</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>Nej, behåll</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>Tryck på den gröna knappen för att spela vidare.</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>Koordination</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>Hitta paret</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Flest</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labyrint</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Minne</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>En ska bort</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>Kom ihåg alla fyra!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>Kom ihåg allihop!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>Gnugga! Vad är det?</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>Känselutmaning</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>Vad sitter i djurets snöre?</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>Vad finns det flest av?</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>Vilket finger ska vart?</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>Vilken ska bort?</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>Vad finns det två av?</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>Vilken bit passar i hålet?</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>lägg till en lista från en text-, Word-, PDF-, kalkyl- eller gloskortsfil</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>som standard det som används i landet</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>kommandon</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>för --game: Ana,Ben,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>för --game: samma giv varje gång</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>för varje rad i stdin: ok, unknown eller unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>för varje rad i stdin: orden som kan ha menats</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>för varje ord i stdin: hur många fel den svåra datorspelaren gör</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>för det långa stället, med mellanslag, bindestreck och apostrofer</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>från 1; 0 tar alla kolumner</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>gå direkt till ett nytt spel: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>innehåller alla användardata</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>spara en lista för varje vecka</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>låt datorspelare spela och skriv ut resultatet som JSON</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>lista, kontrollera, lös eller importera ord till Hänga gubbe</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>läs in alla resurser och rita varje spel utan att visa det</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>skriv ut de inbyggda orden</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>skriv ut orden utan att spara något</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>språket för den här körningen: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>spara en ny kortlek till Hjärnracet, med facit, som PDF</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>spara det appen skulle säga som WAV-fil</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>--games behöver ett tal från 1 till {most}.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>--players och --seed kräver --game.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>Varje namn i --players ska ha 1 till {most} tecken.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>Pixie Parlour kan inte starta ({cause}). Det kan hjälpa att installera om appen.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>Pixie Parlour är redan igång.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>Det är för långt att läsa upp. Gränsen är {most} tecken.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>Appen har inget ljudklipp för det, och ingen annan röst hittades. Installera espeak-ng.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>Kommandot gick inte att tolka ({details}). Prova --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Det finns ingen skärm att öppna fönstret på.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>Spelet ”{given}” finns inte. Välj bland: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>Språket ”{given}” finns inte. Välj bland: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>Det finns inget att säga: ange några ord.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>simulate tar bara datorspelare, till exempel bot:easy.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>{path} är en fil, men --data-dir behöver en mapp.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>%n bronsmedalj</numerusform>
            <numerusform>%n bronsmedaljer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>%n löst kort</numerusform>
            <numerusform>%n lösta kort</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n guldmedalj</numerusform>
            <numerusform>%n guldmedaljer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>%n silvermedalj</numerusform>
            <numerusform>%n silvermedaljer</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>En bronsmedalj!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>En guldmedalj!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>En silvermedalj!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>Varje kluring du löser ger din hjärna mer färg.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>Tryck på den gröna knappen för att spela.</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Tävla mot ett spöke</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>Spöket har %n poäng.</numerusform>
            <numerusform>Spöket har %n poäng.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>Spöket som härmar {name} har %n poäng.</numerusform>
            <numerusform>Spöket som härmar {name} har %n poäng.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>Spöket kom före den här gången.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>Dagens kluringar</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Du slog spöket!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>Du har gjort dagens kluringar. I morgon väntar en ny medalj.</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>nivå {level}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} av {total}</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>A hat did not fit, and you kept trying.</source>
        <translation>En luva passade inte, men du gav inte upp.</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>Alla pysslingar hann hem före månen!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>Ingen kunde gissa ditt ord: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>Månen är uppe, och pysslingarna säger tack!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>Det gick bra för dig i det här spelet: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>Du fick en stjärna i varje spel du var med i.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>Du hittade %n rätt luva.</numerusform>
            <numerusform>Du hittade rätt luva %n gånger i rad.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>Du hittade %n rätt bokstav.</numerusform>
            <numerusform>Du hittade %n rätta bokstäver.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>Du klarade %n kort.</numerusform>
            <numerusform>Du klarade %n kort.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>Du klarade alla ord på första försöket.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>Du var med och spelade.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>Du kände igen ett kort bara med känseln.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>Du gav aldrig en pyssling fel luva.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>Du spelade ända till slutet.</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>Du löste den här kluringen: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>Du bytte plats på två luvor, och det blev rätt.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>Du försökte igen och klarade det här ordet: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>Du var modig och vågade prova.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>Du listade ut det här ordet: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>Du var snabbast med rätt svar.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>{pixie} har rätt luva tack vare dig.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>Alla filer</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>Huller om buller!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>Hjärnracet</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Dagens kluringar</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Hänga gubbe</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Träning</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Stavningsord</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>Tre sällskapsspel för hela familjen</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>Tryck på de här siffrorna och sedan på bocken:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>åtta</translation>
    </message>
    <message>
        <source>five</source>
        <translation>fem</translation>
    </message>
    <message>
        <source>four</source>
        <translation>fyra</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nio</translation>
    </message>
    <message>
        <source>one</source>
        <translation>ett</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sju</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sex</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tre</translation>
    </message>
    <message>
        <source>two</source>
        <translation>två</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>First time? A hand can show you what to do.</source>
        <translation>Första gången? En hand kan visa hur man gör.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>Visa hur man gör</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>Sluta visa</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>Vi kan redan</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>%n pinne</numerusform>
            <numerusform>%n pinnar</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>En bild</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>En bild på ordet</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>Ett ord måste ha minst %n bokstav.</numerusform>
            <numerusform>Ett ord måste ha minst %n bokstäver.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>Blandat</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>Alltid datorn</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>Fråga ”Är det rätt?”</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>Gissa en bokstav</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>Gissa en bokstav i taget.</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Stora bokstäver</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>Dölj bokstäverna</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>Stavade {name} ordet rätt?</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>Varje lag behöver minst en spelare.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>Alla mot alla</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Alla utom {name}, titta bort!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Alla i tur och ordning</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>Tryck först på den gröna knappen, när ingen tittar.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Första orden</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>Från listan</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>Från andra sidan står det åt rätt håll.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>Lyssna på ordet</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>Gömma först?</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>Gömmer först</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>Nivå på datorns ord</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>Jag kan ordet!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>Är det rätt?</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>Det skrivs ”{word}”, men bara en accent räknas inte som stavfel.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Låt det stå</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Ordens språk</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>Ordens längd</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>Jag vill ändra</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>Bokstäver eller bilder</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>Längre ord</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>Felstavat! {name} vinner omgången.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>Felstavat: en pinne till {name}</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>Max antal fel</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>Fel: {step} av {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>Nästan! I ordboken står det med andra accenter.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nästa omgång</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Ingen ledtråd</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>Inte tjuvkika, {name}!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>Nej, det är inte {word}.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Ingen tittar</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>Pinnar för att vinna</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>Välj en bild</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Bild {number}</translation>
    </message>
    <message>
        <source>Play it in this language: {language}</source>
        <translation>Spela det på det här språket: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>Spelar med bokstäver</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>Spelar med bilder</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>Klar!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>Kom ihåg ordet</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>Visa bokstäverna</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>Visa förslagen</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Små bokstäver</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>Stava hela ordet. Fel ord räknas som ett fel.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>Rättstavat: en pinne till {name}</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>Streckgubbe</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Förslag {number}</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Gunga</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Lag</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>Lag eller alla mot alla</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>Det är ett ovanligt ord eller ett namn. Menade du något av de här?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>Det är ett ovanligt ord eller ett namn. Du kanske menade: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>Det var sista pinnen!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>Svara!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>Flaggorna</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>Stjärnorna</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>Datorns ledtråd</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>Datorns ord</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>Det finns inte i ordboken. Är det något av de här?</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>Det finns inte i ordboken. Du kanske menade: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>Ordet finns inte i ordboken.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>Ordet finns i ordboken.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>Det får bara plats %n bokstav.</numerusform>
            <numerusform>Det får bara plats %n bokstäver.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>Tema eller listans ledtråd</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>Ordet har %n bokstav.</numerusform>
            <numerusform>Ordet har %n bokstäver.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>Ordet skulle vara på det här språket: {language}. Det är ett riktigt ord på ett annat: {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>Ordets språk: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Tema: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>Datorn har ingen stavningskontroll, så bara de inbyggda orden används.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>Det här är ett av familjens egna ord.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>Ordet finns i en av era listor.</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>Bricka {number}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Brickor</translation>
    </message>
    <message>
        <source>To suit the computer player</source>
        <comment>an easy computer player hides easy words</comment>
        <translation>Efter datorspelarens nivå</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>Knepiga ord</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Två lag</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>Upp till 24, med mellanslag</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>Upp till 8 bokstäver</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>När det hemliga ordet stavas</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>Vem som gömmer orden</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>Ord {number}</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>gömde ordet</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>gissar</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>{letter} är redan gissat. Det kostar inget.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>{letter} finns i ordet</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>{letter} finns inte i ordet</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>{name} och resten av laget, titta bort!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>{name} klarade ordet!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name} har %n pinne</numerusform>
            <numerusform>{name} har %n pinnar</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>{name} gissar…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>{name} tänker ut ett ord…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>{name} vinner omgången!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, titta bort!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>{name}, välj en bokstav!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>{name}, välj en hemlig bild!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>{name}, stava ditt hemliga ord</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>{name}, vilket är ordet?</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>{word} är redan gissat. Det kostar inget.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>Klara ordet med få fel, så vinner du en pinne!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>Kan du hela ordet? Tryck här.</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>Eller välj en bild, så stavas ordet åt dig.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>Tryck här för nästa omgång.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Tryck här när de andra tittar bort.</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>Tryck här och välj en hemlig bild.</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>Tryck på eller skriv en bokstav som kan finnas i ordet.</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>Tryck på eller skriv bokstäverna i ett hemligt ord.</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>Tryck sedan här för att gömma ordet.</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>Vad är det på bilden? Tryck på en bokstav som kan finnas i ordet.</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>Den som vinner omgången får en pinne, och sedan byter ni. Var ordet felstavat går pinnen till den som gissade. Den som först fyller alla hål vinner.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>Fel bokstav kostar</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>Gissa en bokstav</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>För varje fel ritas en ny del av bilden. När bilden är färdig vinner den som gömde ordet omgången.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>Klara ordet, på en gång eller bokstav för bokstav, så vinner du omgången. Fel ord räknas som ett fel.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>Göm ett ord</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>Finns den i ordet vänds alla brickor med den bokstaven. Det kostar inget att gissa samma bokstav igen.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>Kan du ordet? Säg det!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>Ena sidan stavar ett ord med {fewest} till {most} bokstäver medan den andra tittar bort. Brickorna ställs upp baklänges, så att ordet blir rätt från andra hållet.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>BANAN</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>Vinn pinnarna</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>Rätt luva ger dig pysslingen. Den som har flest pysslingar vinner!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>Hitta pysslingen med det mönstret och sätt på luvan.</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>Få hem alla pysslingar innan månen är uppe!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>Liknar det pysslingens mönster?</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>Inte samma? Sätt tillbaka luvorna.</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>Inte samma? Prova en pyssling till.</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>Gnugga här för att känna inuti luvan.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Tryck här när de andra tittar bort.</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>Luvorna har blandats ihop! Tryck på en för att lyfta den.</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>Samma? Sätt luvan på pysslingen.</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>Här känner du fortfarande den första luvan.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>Passar den?</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>Hjälps åt eller spela själv. Varje gång ingen pyssling kommer hem stiger månen lite. Få hem alla pysslingar innan den är uppe!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>Sätt på luvan om den känns som pysslingens huvud. Har du rätt får du både luvan och pysslingen. Har du fel åker luvan tillbaka.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>Prova annars en pyssling till</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>Lyft en luva och känn</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>När det är din tur lyfter du vilken luva du vill. Gnugga den mörka mattan för att känna inuti. De andra får inte tjuvkika!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Spela tillsammans</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>Lägg en luva till i gräset. Passar din luva den pysslingen får du båda, och luvan i gräset går till den första pysslingen. Annars åker båda luvorna tillbaka.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>Den lätta varianten</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Flest pysslingar vinner</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>Pysslingarna har tagit på sig fel luvor. Varje pyssling har sitt eget mönster på huvudet, och bara en luva har samma mönster inuti.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>Pysslingarna står utan luvor, för de ligger i gräset. Känn på en luva, titta på pysslingarna och ge den till en av dem. Har du rätt får du båda.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>Sedan är det nästa spelares tur. Kom ihåg vad du har sett! Spelet är slut när alla pysslingar har rätt luva.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>Vilken röra!</translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>%n pyssling</numerusform>
            <numerusform>%n pysslingar</numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation>Stor fingertopp: lättare</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>Välj en annan pyssling, så åker luvan av.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisk</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>Passar den?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Lätt</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>Alla pysslingar har rätt luva!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Alla utom {name}, titta bort!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>Känselmatta</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>Hitta pysslingen som ska ha luvan du håller i.</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Fingertopp</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>Börja?</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Börjar</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>Luva {number}</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>Om luvan passar drar du den till pysslingen.</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>Den passar!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>Den passar! {name} vinner pysslingen.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>Den passar! {pixie} kan gå hem.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>Lyft en luva först.</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>Lyft en luva och känn inuti</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>Lyft en luva till innan du ger upp.</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>Nej, sätt tillbaka dem</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>Nej, prova en annan</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Ingen tittar</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>Åh nej, det var fel luva.</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>Bara två luvor åt gången!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>Hoppsan, ångra</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>Ni andra: inte kika!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>Pysslingar</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>Gnugga och känn inuti luvan</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>Känna i hemlighet</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>Hoppa över sagan</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>Den luvan väntar i gräset. Ingen får känna på den.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>Luvan kan bara sättas på en pyssling utan luva.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>Luvan i gräset</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>Den lyfta luvan</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>Månen har %n steg kvar</numerusform>
            <numerusform>Månen har %n steg kvar</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>Månen är uppe. Pysslingmamma ordnar de sista luvorna.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Flest pysslingar vinner</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>De andra tittar bort</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>Mönstret som {pixie} har</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>Där finns ingen luva att lyfta.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>Det är sista pysslingen, så den måste passa!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>Liten fingertopp: svårare</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>Tillsammans mot månen</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>Vanlig fingertopp</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Variant</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>Vänta tills de andra tittar bort</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>Vänta tills de andra tittar bort.</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>Se vilken luva som provas</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>Se vilka pysslingar som visas</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Spelsätt</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>Svisch! Luvorna hamnade huller om buller. Vad ska Pysslingmamma säga?</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>Vems är den?</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>Den pysslingen har du redan sagt nej till.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Din tur</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>{name} hade fel luva.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name} har %n pyssling</numerusform>
            <numerusform>{name} har %n pysslingar</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>{name} väljer en luva…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>{name} känner på luvan…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>{name}, passar den på den här?</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>{name}, passar luvan den här pysslingen?</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>{name}, lyft en luva!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>{name}, vems luva är det här?</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>%n dag kvar</numerusform>
            <numerusform>%n dagar kvar</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>Spelare och ordlistor som tas bort ligger kvar här i 30 dagar.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>Ålder, som styr övrigt stöd</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>Ändringar gäller från nästa kort.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>I 30 dagar går det att hämta tillbaka spelaren och poängen i Inställningar.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Stöd</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Inte valt</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>Familjen är full. Ta bort någon annan först.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>Rösten läser högt</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>Min hjärna</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>Välj ett spel!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>Tryck på ditt ansikte eller välj ett spel!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} spelare</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>{name} spelar med dig.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>{name}, vad ska vi spela?</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>Osäkert: ”{entry}”, tolkat så här: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>Behålls, fast det inte finns i ordboken: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>Inga ord hittades.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>Hoppade över ”{entry}”: {reason}</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>En del ord är på ett annat språk: {language}. Använd --lang {code} för dem.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>JSON-filen är skadad eller ofullständig.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>KVTML-filen är skadad eller ofullständig.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>PDF-filen är inskannad eller en bild och innehåller ingen text. Skriv in orden i stället.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>PDF-filen är för lång. Gränsen är {most} sidor.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>Filen är skadad, ofullständig eller låst med lösenord.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>Filen är packad och innehåller mer än {most} MB text när den packas upp. Kopiera orden och klistra in dem i stället.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>Det är en gammal eller låst Office-fil. Spara den som docx eller xlsx, utan lösenord.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>Det är för stort för en ordlista. Gränsen är {most} MB.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>Den sortens fil går inte att läsa. Kopiera orden och klistra in dem i stället.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>Listan är för lång. Gränsen är {most} rader.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>Filen {file} går inte att läsa ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>Filen {file} går inte att skriva ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>Listan går inte att spara i {folder} ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>Det finns ingen kolumn {column}. Den sista är {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>Filen {file} finns inte.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>Med --split blir var och en av de här en egen lista: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>en ledtråd</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>en ledtråd utan ord</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>en etikett eller summa</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>en titel eller rubrik</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>ett ord</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>i en annan kolumn</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>utelämnat</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>bokstäver ur ett annat alfabet</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>mer än %n bokstav</numerusform>
            <numerusform>mer än %n bokstäver</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>finns inte i ordboken</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>inte bara bokstäver</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>bara en bokstav</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>del av ett meddelande</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>dubblett</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} är en mapp. Välj en fil.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>Känn på pysslingarnas luvor, smäll till kluringkorten och gissa ordet. Barn och vuxna spelar tillsammans vid samma dator, på sitt eget språk.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>Pixie Parlour är igång. Stäng appen och försök igen.</translation>
    </message>
</context>
<context>
    <name>keyboard</name>
    <message>
        <source>Apostrophe</source>
        <translation>Apostrof</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Stor bokstav</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>Bindestreck</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Nästa ord</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Sudda</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Mellanslag</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>Alla tangenter fungerar ihop!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>Välj en bokstav, en siffra eller ett tecken.</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>Håll ner era tangenter samtidigt, allihop. Eller tryck på en tangent för att byta den.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>Håll ner din tangent</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>Om alla tryckte så spärrar tangentbordet tangenterna med kryss.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>Spelarnas tangenter</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>Någon annan har den tangenten.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>Tryck på din tangent</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>Tryck: flytta. Håll ner: välj.</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>Den här handkontrollen är till {name}.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>Prova andra tangenter</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>{name}, tryck på din nya tangent eller på en knapp på handkontrollen.</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>Mellanslag och bindestreck måste ha en bokstav på varje sida.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>Bara bokstäver: det finns inga brickor för siffror.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>Bara bokstäver: det finns ingen bricka för ”{sign}”.</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>Bara ett ord: det finns ingen bricka för mellanslag.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>”{letter}” finns inte i det här språkets alfabet.</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>%n egen lista</numerusform>
            <numerusform>%n olika listor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n ord</numerusform>
            <numerusform>%n ord</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>%n ord tas med</numerusform>
            <numerusform>%n ord tas med</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>Blad att skriva ut</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>Lägg till en spelare på hemskärmen, så sparas framstegen.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>Lägg till veckans ord, så kan ditt barn öva på dem. Du kan också släppa en fil i det här fönstret.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>Allt i en lista</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>På gång</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>Ändra kolumn {number}</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>Ändra den här raden</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>Granska orden</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>Stäng den här rutan först och släpp sedan filen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>Osäkra: {count}</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>Ändra orden</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportera</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>Familjens ord</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>I 30 dagar går den att hämta tillbaka i Inställningar.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>Glöm ”{word}”</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Så gick det</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Sitter</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>Sitter: {known} av {count}. Fortfarande fel: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>Utelämna</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>Lista {number}</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Fler kolumner</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>Ge listan ett namn</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>Inte övat än</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>Inte sparad som lista än</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>Ett ord per rad, eller med komma emellan. En ledtråd kan stå efter: katt = den spinner</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Öppna en fil</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Klistra in</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>Spela Hänga gubbe med dem</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Öva</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>Öva på de missade</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>Tryck på ett ord för att spela in det.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>Tryck på något för att göra det till ord eller ledtråd, eller utelämna det.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>Läser listan: {percent} av 100</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Läser listan…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>Spela in orden</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>Byt namn eller ändra</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Spara</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Spara och spela</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>Fortfarande fel</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>Listan har inte gått att spara än. Låt appen vara öppen, så försöker den igen.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>Listan har sparats som {file}.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>De andra blir ledtrådar till dem.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>Bladet har sparats som {file}.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>Listan försvinner för alltid.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>Skriv eller klistra in</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>När ni säger att ett ord är rättstavat, till exempel namnet på ett husdjur, sparas det här. Tryck på ett ord för att glömma det.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>Vilka ord ska stavas?</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Ordlistor</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>Dina egna ord lägger du in under Ordlistor.</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>en ledtråd till: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>osäkert</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>tolkat som: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. Nästa steg: {step}</translation>
    </message>
    <message>
        <source>{standing}. Written as: {spellings}</source>
        <translation>{standing}. Skrivet som: {spellings}</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one with the same players takes its place.</source>
        <translation>Ett spel ligger kvar på bordet. Ett nytt med samma spelare ersätter det.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>Språk att välja på</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Så spelar man</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spel</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Inställningar</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Ljudet är av</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Ljudet är på</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>Det här är för en vuxen</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>Hoppsan, pysslingarna tappade något! Ditt spel finns kvar: tryck på Fortsätt.</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>Något i {folder} hindrade starten, så spelarna och inställningarna lämnas orörda.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n stjärna</numerusform>
            <numerusform>%n stjärnor</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>Räkna stjärnorna</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Spelkväll</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>Spel {number} av {count}: {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>God natt, {name}!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Hur länge</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>Länge: ungefär 15 minuter per spel</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>Lagom: ungefär 10 minuter per spel</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>Nästa: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>Ingen får någon stjärna för det.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>Inget av de valda spelen har plats för så många spelare.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>Spela alla spel, ett i taget. Du får en stjärna för att du är med, och en till för varje spelare du slår. Flest stjärnor vinner kvällen.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>Kort: ungefär 5 minuter per spel</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Hoppa över spelet</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>Någon ska sova</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>Stjärnorna hittills</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>Stjärnorna finns kvar, och de andra spelar vidare.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>Stjärnorna finns kvar. De andra börjar om det här spelet.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>Vem ska gå och lägga sig?</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Yngst</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Yngst?</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Off</source>
        <translation>Av</translation>
    </message>
    <message>
        <source>On</source>
        <translation>På</translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>A gamepad has been unplugged.</source>
        <translation>En handkontroll har kopplats ur.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Lämna bordet</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Paus</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Spela vidare</translation>
    </message>
    <message>
        <source>Your game is saved after every move.</source>
        <translation>Spelet sparas efter varje drag.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>Liten, läser inte än</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>Ny läsare</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Lägg till</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>Stor</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>Ändra spelaren</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>Hur stor är du?</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>Mitt språk</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>Inget foto</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>Spela in namnet</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>Familjens språk</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Skriv ditt namn</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Använd ett foto</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Vem är du?</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>Närmare</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Längre bort</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>Placera ansiktet i cirkeln</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>Fotot går inte att spara i {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>Fotot. Dra det eller flytta det med piltangenterna.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>{file} är ingen bild som går att läsa. Prova JPEG eller PNG.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>{file} är för stor. Gränsen är {megabytes} MB eller {pixels} megapixlar.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>Tre är djur.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>Tre är stora vilda djur.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>Tre är fåglar.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>Tre är småkryp.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>Tre är kläder.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>Tre går att dricka.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>Tre är snabbmat.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>Tre är flygande farkoster.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>Tre ritar och målar man med.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>Tre dukar man med.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>Tre är frukter eller bär.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>Tre är möbler.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>Tre är gjorda av metall.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>Tre är husdjur.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>Tre kan man sova i.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>Tre är växter.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>Tre är sötsaker.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>Tre går att äta.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>Tre kan man åka med.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>Tre är verktyg.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>Tre är leksaker.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>Tre finns uppe på himlen.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>Tre är grönsaker.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>Tre hör hemma på ett kalas.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>Tre hör hemma på stranden.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>Tre hör hemma i badrummet.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>Tre hör till vintern.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>Tre kan flyga.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>Tre kommer från bageriet.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>Tre kör på vägen.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>Tre äter växter.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>Tre lyser.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>Tre har man på fötterna.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>Tre växer nära marken.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>Tre har skal.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>Tre har fyra ben.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>Tre har päls.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>Tre har hovar eller klövar.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>Tre har hjul.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>Tre jagar andra djur.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>Tre lägger ägg.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>Tre lever i havet.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>Tre bor i skogen.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>Tre bor på en bondgård.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>Tre kan man spela musik på.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>Tre behöver el.</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>T-shirt</source>
        <translation>t-shirt</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>tv</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>myra</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>äpple</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>ryggsäck</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>boll</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>ballong</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banan</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>basketboll</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>badkar</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>björn</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>säng</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>bi</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>klocka</translation>
    </message>
    <message>
        <source>bike</source>
        <translation>cykel</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>båt</translation>
    </message>
    <message>
        <source>book</source>
        <translation>bok</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>stövel</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>skål</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>bröd</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>broccoli</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>hamburgare</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>buss</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>fjäril</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>kaktus</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>tårta</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>kamel</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>ljus</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>godis</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>keps</translation>
    </message>
    <message>
        <source>car</source>
        <translation>bil</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>morot</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>slott</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>katt</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>larv</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>stol</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>ost</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>körsbär</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>kyckling</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>höna</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>choklad</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>väckarklocka</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>moln</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>jacka</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>kaffe</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>dator</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>kaka</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>majs</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>ko</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>krabba</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>krita</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>krokodil</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>krona</translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation>gurka</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>muffins</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinosaurie</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>hund</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>delfin</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>munk</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>klänning</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>trumma</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>anka</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>ägg</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefant</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>gran</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>eld</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>brandbil</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>fisk</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>flamingo</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>badsandal</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>blomma</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>räv</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>pommes frites</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>groda</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>giraff</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>glasögon</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>handskar</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>get</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>vindruvor</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>gitarr</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>hammare</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>hatt</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>hjärta</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>igelkott</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>helikopter</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>flodhäst</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>häst</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>varmkorv</translation>
    </message>
    <message>
        <source>house</source>
        <translation>hus</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>glass</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>manet</translation>
    </message>
    <message>
        <source>juice</source>
        <translation>juice</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>känguru</translation>
    </message>
    <message>
        <source>key</source>
        <translation>nyckel</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>drake</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>kniv och gaffel</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>nyckelpiga</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>löv</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>citron</translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation>glödlampa</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>lejon</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>klubba</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>mjölk</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>apa</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>måne</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>motorcykel</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>mus</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>svamp</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>bläckfisk</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>apelsin</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>uggla</translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation>pensel</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>färger</translation>
    </message>
    <message>
        <source>palm tree</source>
        <translation>palm</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>papegoja</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>päron</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>ärtor</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>bläckpenna</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>blyertspenna</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>pingvin</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>mobil</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>piano</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>gris</translation>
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
        <translation>flygplan</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>potatis</translation>
    </message>
    <message>
        <source>present</source>
        <translation>present</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>pussel</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>kanin</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>regnbåge</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>raket</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>ros</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>smörgås</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>såg</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>halsduk</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>sax</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>sparkcykel</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>skruvmejsel</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>säl</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>haj</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>får</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>snäcka</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>fartyg</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>sko</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>snigel</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>orm</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>snöflinga</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>snögubbe</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>tvål</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>strumpor</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>soffa</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>skiftnyckel</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>spindel</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>sked</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>ekorre</translation>
    </message>
    <message>
        <source>star</source>
        <translation>stjärna</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>jordgubbe</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>sol</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>solros</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>svan</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>tekanna</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>nalle</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>tält</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>tiger</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>toalett</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>tomat</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>tandborste</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>ficklampa</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>traktor</translation>
    </message>
    <message>
        <source>train</source>
        <translation>tåg</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>träd</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>byxor</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>lastbil</translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation>trumpet</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>tulpan</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>sköldpadda</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>paraply</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>fiol</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>vattenmelon</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>val</translation>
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
        <translation>Lotta</translation>
    </message>
    <message>
        <source>Luna</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Mama Pixie</source>
        <translation>Pysslingmamma</translation>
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
        <translation>Tilly</translation>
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
        <translation>Toppen!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hurra!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>Vad smart!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bra jobbat!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Jättebra!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Du klarade det!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>Ett utmaningskort går till den som vann förra kluringen. De andra väljer ett känselkort. Känn på det i 10 sekunder utan att titta och säg vad det är, så vinner du en bit. Om ingen vann förra kluringen blandas utmaningskortet in i leken igen.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>A4-papper</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Facit</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>Täck över kortet och räkna upp allt som är på det.</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>Klipp ut en hjärna till varje spelare och klipp den i fyra bitar.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>Limma fast något som känns så här.</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>Den finns med %n gång.</numerusform>
            <numerusform>Den finns med %n gånger.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>Den finns med två gånger.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>Titta och känn på de tio känselkorten i en halv minut och lägg dem åt sidan. Blanda de andra korten till en hög med baksidan uppåt. Den som är yngst vänder första kortet.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>Skriv ut en kortlek</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>Djurets snöre leder dit.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>Kortleken har sparats som {file}.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>Biten ovanför passar i hålet.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>Det här sparar en PDF. Skriv ut den dubbelsidigt, vänd längs långsidan.</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>Byt två kort av samma sort mot en bit till ditt hjärnpussel. Du får ha högst fyra kort. Den som först har fyra bitar vinner.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>US Letter-papper</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>Den som kan svaret täcker kortet med handen, säger svaret och lyfter handen. Rätt: behåll kortet. Fel: kortet läggs bort och du står över nästa kluring.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>En ny sorts kort! Det här är bara ett exempel.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Jag fattar!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>Inga fler exempel</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>Tryck nu på ditt svar.</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>Tryck på den gröna knappen för att vända ett kort.</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>Tryck på den gröna knappen när alla är redo.</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>Gnugga kortet. Vilket är det?</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>Gnugga korten. Sedan ska du känna igen ett av dem.</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>Ni andra: tryck på er tangent om det var rätt, annars håller ni ner den.</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>Ju snabbare du är, desto fler poäng får du!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>Två kort av samma sort blir en hjärnbit. Fyra bitar vinner!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>När du vet svaret smäller du till din tangent eller tass.</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>När du vet svaret håller du ner din tangent och säger det.</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>Ett utmaningskort går till den som vann förra kluringen. De andra väljer ett känselkort. Gnugga det i 10 sekunder och säg vad det är, så vinner du en hjärnbit.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>Slå ditt rekord</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>Blå cirklar är vänster hand och orange rutor är höger. Tummen är 1. Sätt rätt finger på rätt ställe, som i en spegel, och smäll till kortet med andra handen.</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>Bygg din hjärna</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>Följ djurets snöre med blicken. Vad finns i andra änden?</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>Smäll till din tangent eller tass. Den snabbaste tassen täcker kortet, och den spelaren svarar utan att titta igen.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>Har du rätt får du kortet. Du kan ha högst fyra. Har du fel står du över nästa kluring.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>Bara en bild finns med två gånger. Vilken?</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>Bara en bit passar precis i hålet. Välj bilden under den biten.</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>Vet du? Smäll till!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>Titta på de fyra sakerna. Smäll till och välj sedan alla fyra ur minnet.</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>Tryck på ditt svar på kortet. Korten växer med dig, och varje kort du löser ger din hjärna mer färg.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>Rätt eller fel?</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>Kortets baksida visar vilken sorts kluring det är. När det vänds tittar alla samtidigt.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>Det finns tio kort. Rätt svar ger 10 poäng, och upp till 10 extra om du smäller till snabbt.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>Tre saker hör ihop. Välj den som ska bort.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Vänd ett kort</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>Två kort av samma sort blir en bit till ditt hjärnpussel. Den som först har alla fyra bitarna vinner.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>Vilken bild finns det flest av?</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>%n hjärnbit</numerusform>
            <numerusform>%n hjärnbitar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poäng</numerusform>
            <numerusform>%n poäng</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>Det går att hoppa över ett kort efter 20 sekunder.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>Ett par! Det blir en hjärnbit.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>Ett vunnet utmaningskort</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Svar</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Fråga först</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>Skynda dig, innan tiden tar slut!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>Stor spelare</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>Bitar till vinst</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kort</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Ändra spelet</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>Välj ett kort som {name} ska känna på</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>Välj en av bilderna.</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>Kommer av sig självt</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>Godkänn</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>Godkänn inte</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>Svarade {name} rätt?</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>Gör så, och smäll till kortet med andra handen!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>Väntar inte</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>Lätta</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>Alla, på var sitt kort</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>Expert</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>Först med 0,{hundredths} s!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>Högst fyra kort: lämna ett först.</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>Fyra: ett helt spel</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>Gå vidare</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>Läggs tillbaka</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>Bort med tassarna! {name}, vad var det?</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>Svåra</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>Försprång för de andra</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>Håll ner och svara</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>Gör {name} så här?</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>Det gäller bara direkt efter en kluring som någon vann.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>Vet du? Smäll till din tangent!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>Vet du? Håll ner din tangent!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>Som i en spegel</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Liten</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>Liten: ingen klocka</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>Titta på de tio känselkorten och gnugga dem!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>Titta på ditt eget kort. Vet du? Smäll till din tangent!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>Mellan</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Mer tid</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>Nästa: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>Inte riktigt!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>Inte riktigt, men du förlorar inget.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>Bara två kort av samma sort blir en hjärnbit.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>Tiden är ute!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Egna kort</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>Tryck på svaret på kortet!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>Redo? Tryck på kortet!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>Rätt</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>Rätt! {name} vinner en hjärnbit.</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>Rätt, {name}!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Står över</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>Den som står över får inte smälla till den här gången.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>Hoppa över</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>Någon annan var snabbare.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>Kör!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>Läggs bort</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>Tryck på en bild</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>Den var för klurig.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>Svaret: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>Klockan startar när du trycker på det.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>Snart blandas korten om</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>Nästa kort</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>De andra väljer ett känselkort.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>De andra väljer känselkortet.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>De andra säger om det var rätt.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>Den snabbaste</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>Känselkortet</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>De vanliga korten</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>Den som är yngst vänder första kortet.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>Den som är yngst börjar.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>Släpp sedan tangenten.</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>Utmaningskortet läggs tillbaka.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tre</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>Tiden är ute. Är alla redo?</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>Helt jämnt, så lotten får avgöra!</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>För tidigt! Tangenten är låst en liten stund.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Byt</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>Byte av par</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Vänd ett kort</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>Två kort av samma sort blir en hjärnbit.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>Två: ett kort spel</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Sorter</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>Visa kortet</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>Vänta, vänta…</translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>Väntar %n sekund</numerusform>
            <numerusform>Väntar %n sekunder</numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation>Väntar vid ledning</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>Vi vänder det</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>Vart ska fingret? Tryck på stället.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Vem som svarar</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>Fel</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>Du har gjort ditt kort. Nu provar de andra sina.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Yngst</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Yngst?</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>{name} valde: {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name} har %n hjärnbit</numerusform>
            <numerusform>{name} har %n hjärnbitar</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>{name} har fem kort och lämnar ett.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>{name} känner på kortet…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>{name} står över nästa kluring.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>{name} var först!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>{name}, fem kort! Lämna ett.</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>{name}, håll kvar fingret där!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, titta bort!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>{name}, gnugga det mörka kortet!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>{name}, säg svaret högt!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>{name}, vänd första kortet!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>{name}, vad är det?</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>{name}, vilket finger, och var?</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>{name}, vilka fem?</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>{name}, vilka fyra?</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>{name}, vilken är det?</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>{name}, vilka sex?</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}, ditt lås ger de andra ett försprång.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>Radera</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>Behåll det, eller tryck på den röda knappen för att spela in igen.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Lyssna</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>Ingen mikrofon hittades. Koppla in en, eller låt appen använda den, och försök igen.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>Det hördes ingenting. Kolla att mikrofonen är på och försök igen.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>Tryck på den röda knappen och säg det.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Spela in</translation>
    </message>
    <message>
        <source>Say it now…</source>
        <translation>Säg det nu…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>results</name>
    <message numerus="yes">
        <source>%n player(s) win together!</source>
        <translation>
            <numerusform>%n spelare vinner!</numerusform>
            <numerusform>%n spelare vinner tillsammans!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>Nytt rekord, {name}!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>Oavgjort! Ni delar på förstaplatsen.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Byt spelare</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>Fortsätt träna, {name}!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>Nytt i din by: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>Plats {place}: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spela igen</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>Tryck på den gröna knappen för att spela igen, eller på huset för att gå hem.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>Ditt rekord är {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} vinner!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>{one} och {other} vinner tillsammans!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>Det är någon annans tur.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Det går inte just nu.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n spel</numerusform>
            <numerusform>%n spel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n vinst</numerusform>
            <numerusform>%n vinster</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>Rekord: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>Spela ett spel, så hamnar dina pokaler här.</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Poängtavla</translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>%n steg kvar</numerusform>
            <numerusform>%n steg kvar</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>Tryck på känselmattan och sedan på ett mönster för att höra om de låter lika.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>tom</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>Fråga efter en vuxen</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>Hämta tillbaka</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Helskärm</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Större text</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Mindre rörelse</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>Längre tid</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Avsluta</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Läs högt</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ljud</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>Volym {level} av {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>Lätt dator</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>Alla platser är tagna. Tryck på ett ansikte för att göra platsen ledig.</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>Alla med en bock är med. Tryck på ett ansikte för att ändra, eller på den gröna knappen för att börja.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>För vuxna</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gäst</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Svår dator</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Mellansvår dator</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Fler val</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Ny spelare</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>Spela!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>Ta bort {name} från det här spelet</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>Datorspelaren ”{level}” finns inte. Välj bland: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Vem mer är med?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Vem är med?</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>{game} har inga datorspelare.</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>{game} är för {fewest} till {most} spelare.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name} är inte med</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} är med</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>Inget kan läsas högt, för datorn har ingen röst.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>Det är appens egen röst som talar. Den är syntetisk.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>Det är datorns röst som talar.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>Det är rösten från espeak-ng som talar.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Det hörs inget, för inga högtalare eller hörlurar hittades.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>Det hörs inget, för datorn saknar ett ljudbibliotek.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Datorn har ingen röst för det här språket.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} Lägg till en i datorns talinställningar eller installera espeak-ng.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>%n ord rätt</numerusform>
            <numerusform>%n ord rätt</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>Ett ord som du missar kommer tillbaka tills du kan det.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Rätta</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Täck över</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>Först gissar du varje ord. Nästa gång tittar du, täcker över och skriver. Sedan lyssnar du och stavar. Ett ord som du missar kommer tillbaka.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>Hänga gubbe med hjälp</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>Lyssna och stava</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>Här är ordet. Titta noga.</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>Sätt att öva</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>Lyssna och skriv ordet.</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>Titta på ordet. Täck sedan över det.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Titta, täck, skriv</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>Mina stavningsord</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>Nästan! Titta på stora och små bokstäver.</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>Inte riktigt. Titta på de markerade bokstäverna.</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>Skriv ordet nu.</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>Visa ordet</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>Steg som växer med barnet</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>Det var sista ordet!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>Samma igen</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>Vilka bokstäver finns i ordet?</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>Ord {number} av {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Skriv ordet först.</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>Ja, så stavas det!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>Nu är allt sparat.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>Inte sparat än: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>Inget går att spara i {folder} ({cause}). Ni kan spela vidare.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Avsluta utan att spara?</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>Avsluta ändå</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>Stanna och försök igen</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>Filen {file} går inte att läsa ({cause}), så den lämnas orörd.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>Filen {file} kommer från en nyare Pixie Parlour, så den lämnas orörd.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>Filen {file} var skadad, så den senaste hela kopian öppnades.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>Filen {file} var skadad. Den har lagts undan i {folder}.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>spelare och poäng</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>inspelningar</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>inställningar</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>stavningsträning</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>datorn tillåter det inte</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>disken är full</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>filen går inte att läsa</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>filen kommer från en nyare Pixie Parlour</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>spelet</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>ordlistor</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>Djur</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Hemma</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Hur något är</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>Saker man gör</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Mat och dryck</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natur</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>Människor och kroppen</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>Platser och resor</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>Lek och musik</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Skolan</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Att ha på sig</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>godis</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>ko</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>fotspår</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>sand</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>hav</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>orm</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>jordgubbe</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>tennisboll</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>handduk</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>sköldpadda</translation>
    </message>
</context>
<context>
    <name>village</name>
    <message>
        <source>Acorn house</source>
        <translation>Ekollonhus</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>Äppelträd</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Bageri</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Bi</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>Blåklockor</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>Stövelhus</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Fjäril</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Lägereld</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Morötter</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Kärra</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Slott</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katt</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>Körsbärsträd</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Moln</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Maskros</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Rådjur</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Anka</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Gran</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontän</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>Luvträd</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Igelkott</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Höna</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>Luftballong</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>Pusseltorn</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Drake</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Nyckelpiga</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lykta</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>Bokstavsklossar</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Karusell</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Svampar</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>Min by</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Picknick</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>Peta på saker och flytta runt dem. Varje spel ger något nytt.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Damm</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>Pumpahus</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regnbåge</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Skola</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Gungbräda</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Får</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Rutschkana</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Snigel</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Ekorre</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>Jordgubbar</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Solros</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Gunga</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>Tekannehus</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Teleskop</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Tält</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>Flytta med piltangenterna. Tryck på Enter för att ställa ner.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>Flugsvampshus</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Sköldpadda</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Trädkoja</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>Stubbhus</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Tulpaner</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Enhörning</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Brunn</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>Ängsblomma</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Väderkvarn</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>{name}, det här är din by!</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Game</source>
        <comment>a menu</comment>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Hjälp</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Kortkommandon</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimera</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Säg det igen</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ljud på eller av</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Fönster</translation>
    </message>
    <message>
        <source>{game} – Pixie Parlour</source>
        <translation>{game} – Pixie Parlour</translation>
    </message>
</context>
</TS>
