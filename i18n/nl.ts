<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>Over dit spel</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>De broncode staat naast deze download: pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenties</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>Gemaakt met Python, Qt for Python en Pillow.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Gegevensmap openen</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>Plaatjes: Fluent Emoji van Microsoft. Lettertype: Andika van SIL International.</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>Pixie Parlour {version} is vrije software (GPL 3 of later).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>Spelling: Hunspell, met woordenboeken van de makers die bij Licenties staan.</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>De gegevens van het gezin staan in {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>De vertalingen en ingebouwde woorden zijn geschreven door een taalmodel.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>De stemmen zijn synthetisch: Kokoro, SVOX Pico en RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>Woordfrequenties: wordfreq van Robyn Speer. Woordfilter: de lijst van Shutterstock.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>Beer</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Kuiken</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Draak</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Vos</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Kikker</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Muis</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Uil</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguïn</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Konijn</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>kin</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>voorhoofd</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>linkerwang</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>linkeroor</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>linkerpink</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>linkermiddelvinger</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>linkerwijsvinger</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>linkerringvinger</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>linkerschouder</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>linkerduim</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>neus</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>rechterwang</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>rechteroor</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>rechterpink</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>rechtermiddelvinger</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>rechterwijsvinger</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>rechterringvinger</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>rechterschouder</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>rechterduim</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>boven op je hoofd</translation>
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
        <translation>Terug</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beginscherm</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Verder</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>Nee, houden</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>Druk op de groene knop om verder te spelen.</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>Coördinatie</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>Zoek het paar</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Het vaakst</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Doolhof</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logica</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Geheugen</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>Vreemde eend</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>Onthoud ze alle vier!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>Onthoud ze allemaal!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>Wrijf maar. Wat is het?</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>Voelproef</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>Wat zit er aan het touw van het dier?</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>Wat zie je het vaakst?</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>Welke vinger moet waar?</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>Wat hoort er niet bij?</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>Wat zie je twee keer?</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>Welk stukje past in het gat?</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>voeg een lijst toe uit een tekst-, Word-, pdf-, spreadsheet- of flitskaartbestand</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>standaard het formaat van het land</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>opdrachten</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>voor --game: Ana,Ben,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>voor --game: elke keer dezelfde volgorde</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>per regel van stdin: ok, unknown of unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>voor elke regel van stdin: de woorden die bedoeld kunnen zijn</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>per woord van stdin: het aantal fouten dat de moeilijke computer maakt</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>voor het lange rekje, met spaties, streepjes en apostrofs</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>vanaf 1; 0 neemt alle kolommen</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>begin meteen een nieuw spel: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>bevat alle gebruikersgegevens</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>bewaar een lijst per week</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>laat computerspelers spelen en toon de uitslag als JSON</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>toon, controleer, raad of importeer woorden voor Galgje</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>laad alle onderdelen en teken elk spel buiten beeld</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>toon de ingebouwde woorden</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>toon de woorden en bewaar niets</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>de taal voor deze keer: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>maak een pdf met nieuwe kaarten voor Breinrace, met de antwoorden</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>schrijf wat de app zou zeggen naar een WAV-bestand</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>--games verwacht een getal van 1 tot en met {most}.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>--players en --seed werken alleen met --game.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>Elke naam in --players moet 1 tot {most} tekens hebben.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>Pixie Parlour kan niet starten ({cause}). Opnieuw installeren kan helpen.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>Pixie Parlour is al open.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>Dat is te lang om uit te spreken. Het maximum is {most} tekens.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>De app heeft daar geen opname van en er is geen andere stem gevonden. Installeer espeak-ng.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>De opdracht is niet begrepen ({details}). Probeer --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Er is geen scherm om het venster op te openen.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>Er is geen spel ‘{given}’. Kies uit: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>Er is geen taal ‘{given}’. Kies uit: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>Er is niets te zeggen: geef een paar woorden op.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>simulate werkt alleen met computerspelers, zoals bot:easy.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>{path} is een bestand, en --data-dir verwacht een map.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>%n bronzen medaille</numerusform>
            <numerusform>%n bronzen medailles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>%n kaart opgelost</numerusform>
            <numerusform>%n kaarten opgelost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n gouden medaille</numerusform>
            <numerusform>%n gouden medailles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>%n zilveren medaille</numerusform>
            <numerusform>%n zilveren medailles</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>Een bronzen medaille!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>Een gouden medaille!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>Een zilveren medaille!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>Elke puzzel die je oplost geeft je brein kleur.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>Druk op de groene knop om te spelen.</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Race tegen een spookje</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>Het spookje heeft %n punt.</numerusform>
            <numerusform>Het spookje heeft %n punten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>Het spookje van {name} heeft %n punt.</numerusform>
            <numerusform>Het spookje van {name} heeft %n punten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>Deze keer lag het spookje voor.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>Puzzels van vandaag</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Je hebt het spookje verslagen!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>Klaar voor vandaag! Morgen is er een nieuwe medaille.</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>niveau {level}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} van {total}</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>A hat did not fit, and you kept trying.</source>
        <translation>Een muts paste niet, en jij ging gewoon door.</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>Alle kabouters zijn thuis voordat de maan op is!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>Niemand kon jouw woord raden: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>De maan is op, en de kabouters zeggen dank je wel!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>In dit spel deed je het goed: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>Je verdiende een ster in elk spel dat je speelde.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>Je had %n muts goed.</numerusform>
            <numerusform>Je had %n mutsen achter elkaar goed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>Je raadde %n letter goed.</numerusform>
            <numerusform>Je raadde %n letters goed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>Je had %n kaart goed.</numerusform>
            <numerusform>Je had %n kaarten goed.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>Je had elk woord meteen goed.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>Je deed mee.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>Je herkende een kaart door alleen te voelen.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>Je gaf geen enkele kabouter de verkeerde muts.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>Je speelde tot het einde mee.</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>Deze puzzel loste je op: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>Je ruilde twee mutsen, en je had gelijk.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>Je probeerde het opnieuw, en het lukte: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>Je was dapper en probeerde het.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>Dit woord heb je geraden: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>Jouw goede antwoord was het snelst.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>{pixie} heeft dankzij jou de goede muts.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>Alle bestanden</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>Wat een warboel!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>Breinrace</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Puzzels van de dag</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Galgje</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Oefenen</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Spelling</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>Drie tafelspellen voor het hele gezin</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>Druk op deze cijfers en dan op het vinkje:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>acht</translation>
    </message>
    <message>
        <source>five</source>
        <translation>vijf</translation>
    </message>
    <message>
        <source>four</source>
        <translation>vier</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>negen</translation>
    </message>
    <message>
        <source>one</source>
        <translation>een</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>zeven</translation>
    </message>
    <message>
        <source>six</source>
        <translation>zes</translation>
    </message>
    <message>
        <source>three</source>
        <translation>drie</translation>
    </message>
    <message>
        <source>two</source>
        <translation>twee</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>First time? A hand can show you what to do.</source>
        <translation>Eerste keer? Een handje kan je de weg wijzen.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>Doe het voor</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>Stop met voordoen</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>We weten het al</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>%n pion</numerusform>
            <numerusform>%n pionnen</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Een plaatje</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>Een plaatje van het woord</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>Een woord heeft minstens %n letter.</numerusform>
            <numerusform>Een woord heeft minstens %n letters.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>Van alles</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>Altijd de computer</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>Vraag ‘Klopt dat?’</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>Toch een letter raden</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>Raad één letter tegelijk.</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Hoofdletters</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>Verberg de letters</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>Heeft {name} het woord goed gespeld?</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>Elk team heeft minstens één speler nodig.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>Ieder voor zich</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Iedereen behalve {name}: kijk weg!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Om de beurt</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>Druk eerst op de groene knop, als niemand kijkt.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Eerste woordjes</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>Uit de lijst</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>Van de andere kant staat het goed.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>Luister naar het woord</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>Eerst verstoppen?</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>Verstopt eerst</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>Woordniveau</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>Ik weet het woord!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>Klopt dat?</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>Je schrijft ‘{word}’, maar alleen een accent telt niet als spelfout.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Zo laten</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Taal van de woorden</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>Lengte van de woorden</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>Ik verander het</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>Letters of plaatjes</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>Langere woorden</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>Spelfout! {name} wint de ronde.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>Spelfout: een pion voor {name}</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>Verloren na zoveel fouten</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>Fouten: {step} van {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>Bijna! In het woordenboek staat het met andere accenten.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nieuwe ronde</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Geen hint</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>Niet spieken, {name}!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>Nee, het is niet {word}.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Niemand kijkt</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>Pionnen nodig</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>Kies een plaatje</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Tekening</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Plaatje {number}</translation>
    </message>
    <message>
        <source>Play it in this language: {language}</source>
        <translation>Speel het in deze taal: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>Speelt met letters</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>Speelt met plaatjes</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>Klaar!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>Dit woord onthouden</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>Toon de letters</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>Toon de suggesties</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Kleine letters</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>Spel het hele woord. Een verkeerd woord telt als één fout.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>Goed gespeld: een pion voor {name}</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>Poppetje</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Suggestie {number}</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Schommel</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>Wie tegen wie?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>Dat is een zeldzaam woord of een naam. Bedoel je een van deze?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>Dat is een zeldzaam woord of een naam. Misschien bedoel je: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>Dat was de laatste pion!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>Dat is het!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>Team Vlag</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>Team Ster</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>Hint van de computer</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>Computer kiest uit</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>Het woordenboek kent het niet. Is het een van deze?</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>Het woordenboek kent het niet. Misschien bedoel je: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>Het woordenboek kent dit woord niet.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>Het woordenboek kent dit woord.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>Er past maar %n letter op het rekje.</numerusform>
            <numerusform>Er passen maar %n letters op het rekje.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>Thema of hint uit de lijst</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>Het woord heeft %n letter.</numerusform>
            <numerusform>Het woord heeft %n letters.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>Het woord moest in deze taal zijn: {language}. In een andere is het goed: {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>Taal van het woord: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Thema: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>Deze computer heeft geen spellingcontrole, dus alleen de ingebouwde woorden tellen.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>Dit is een van jullie eigen woorden.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>Dit woord staat in een van jullie lijsten.</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>Blokje {number}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Blokjes</translation>
    </message>
    <message>
        <source>To suit the computer player</source>
        <comment>an easy computer player hides easy words</comment>
        <translation>Past bij de computerspeler</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>Lastige woorden</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Twee teams</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>Tot 24, met spaties</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>Tot 8 letters</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>Als je je woord spelt</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>Wie verstopt?</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>Woord {number}</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>kent het woord</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>raadt</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>De {letter} is al geweest. Dat kost niets.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>De {letter} zit in het woord</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>De {letter} zit niet in het woord</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>{name} en team, kijk even weg!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>{name} heeft het woord geraden!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name} heeft %n pion</numerusform>
            <numerusform>{name} heeft %n pionnen</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>{name} raadt…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>{name} bedenkt een woord…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>{name} wint de ronde!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, kijk even weg!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>{name}, kies een letter!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>{name}, kies een geheim plaatje!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>{name}, spel je geheime woord</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>{name}, wat is het woord?</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>{word} is al geprobeerd. Dat kost niets.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>Raad het woord met weinig fouten, en win een pion!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>Weet je het hele woord? Tik hier.</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>Of kies een plaatje, dan wordt het voor je gespeld.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>Tik hier voor de volgende ronde.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Tik hier als de anderen wegkijken.</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>Tik hier en kies een geheim plaatje.</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>Tik of typ een letter die misschien in het woord zit.</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>Tik of typ de letters van een geheim woord.</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>Tik dan hier om het woord te verstoppen.</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>Wat staat er op het plaatje? Tik op een letter die misschien in het woord zit.</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>Wie de ronde wint, krijgt een pion. Daarna wissel je. Bij een spelfout is de pion voor wie moest raden. Wie het eerst alle gaatjes vult, wint.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>Een verkeerde letter is een fout</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>Raad een letter</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>Bij elke fout komt er een stukje tekening bij. Is de tekening af? Dan wint de speler die het woord heeft verstopt de ronde.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>Raad het woord, in één keer of letter voor letter, en je wint de ronde. Een verkeerd woord telt als één fout.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>Verstop een woord</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>Zit de letter in het woord, dan draait elk blokje met die letter om. Een letter nog eens raden kost niets.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>Weet je het? Zeg het!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>De een spelt een woord van {fewest} tot {most} letters, de ander kijkt weg. De blokjes gaan achterstevoren omhoog, zodat je ze van de andere kant goed leest.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>ROBOT</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>Win de pionnen</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>Past de muts, dan is de kabouter van jou. Wie de meeste heeft, wint!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>Zoek de kabouter met dat patroon en zet hem de muts op.</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>Breng alle kabouters thuis voordat de maan op is!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>Voel je hetzelfde patroon als hier?</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>Niet hetzelfde? Zet de mutsen terug.</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>Niet hetzelfde? Probeer nog één kabouter.</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>Wrijf hier om in de muts te voelen.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Tik hier als de anderen wegkijken.</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>De mutsen zijn verwisseld! Tik er een aan.</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>Hetzelfde? Zet de kabouter de muts op.</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>Hier voel je nog steeds de eerste muts.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>Past de muts?</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>Help elkaar, of speel alleen. Komt er in een beurt geen kabouter thuis, dan stijgt de maan een stukje. Breng ze allemaal thuis voordat de maan op is!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>Voelt de muts net als het hoofd van de kabouter? Zet hem dan op dat hoofd. Heb je het goed, dan win je de muts en de kabouter. Zo niet, dan gaat de muts terug.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>Nee? Probeer nog één kabouter</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>Pak een muts en voel</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>Ben je aan de beurt? Pak een muts. Wrijf over de donkere mat om de binnenkant te voelen. De anderen mogen niet spieken!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Samen spelen</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>Leg een tweede muts op het gras. Past jouw muts bij die kabouter, dan win je ze allebei en gaat de muts van het gras naar de eerste kabouter. Zo niet, dan gaan beide mutsen terug.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>De makkelijke versie</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Win de meeste kabouters</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>De kabouters hebben de verkeerde muts op. Elke kabouter heeft een eigen patroon op zijn hoofd, en in maar één muts zit hetzelfde patroon.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>De kabouters hebben niets op en de mutsen liggen op het gras. Voel in een muts, kijk naar de kabouters en geef de muts aan een van hen. Goed? Dan win je muts en kabouter.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>Dan is de volgende aan de beurt. Onthoud wat je hebt gezien! Het spel is afgelopen als elke kabouter de goede muts heeft.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>Wat een warboel!</translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>%n kabouter</numerusform>
            <numerusform>%n kabouters</numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation>Grote vingertop: makkelijker</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>Kies een andere kabouter, dan gaat zijn muts af.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassiek</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>Past hij?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Makkelijk</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>Elke kabouter heeft de goede muts!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Iedereen behalve {name}: kijk weg!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>Voelmat</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>Zoek de kabouter bij de muts in je hand.</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Vingertop</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>Beginnen?</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Begint</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>Muts {number}</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>Past de muts? Sleep hem naar deze kabouter.</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>Hij past!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>Hij past! {name} wint de kabouter.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>Hij past! {pixie} mag naar huis.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>Pak eerst een muts.</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>Pak een muts en voel erin</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>Pak een tweede muts voor je opgeeft.</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>Nee, zet ze terug</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>Nee, andere kabouter</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Niemand kijkt</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>O nee, dat is niet de goede muts.</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>Maar twee mutsen per beurt!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>Oeps, terug</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>Niet meekijken!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>Kabouters</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>Wrijf om in de muts te voelen</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>Voelen in het geheim</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>Verhaal overslaan</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>Die muts blijft op het gras. Niemand voelt eraan.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>De muts kan alleen op een kabouter zonder muts.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>De muts op het gras</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>De muts in je hand</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>De maan moet nog %n stap</numerusform>
            <numerusform>De maan moet nog %n stappen</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>De maan is op. Mama Kabouter deelt de laatste mutsen uit.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Win de meeste kabouters</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>De anderen kijken weg</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>Het patroon van {pixie}</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>Daar is geen muts om te pakken.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>Dit is de laatste kabouter, dus de muts moet wel passen!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>Kleine vingertop: moeilijker</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>Samen, voordat de maan op is</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>Gewone vingertop</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versie</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>Wacht tot de anderen wegkijken</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>Wacht tot de anderen wegkijken.</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>Kijk welke muts gepast wordt</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>Let goed op de kabouters</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Manier van spelen</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>Woesj! Alle mutsen zijn door elkaar gewaaid. Wat zal Mama Kabouter zeggen?</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>Van wie is hij?</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>Tegen die kabouter heb je al nee gezegd.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Jouw beurt</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>{name} had de verkeerde muts.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name} heeft %n kabouter</numerusform>
            <numerusform>{name} heeft %n kabouters</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>{name} kiest een muts…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>{name} voelt in de muts…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>{name}, past de muts dan bij deze?</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>{name}, past de muts bij deze kabouter?</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>{name}, pak een muts!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>{name}, van wie is deze muts?</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>nog %n dag</numerusform>
            <numerusform>nog %n dagen</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>Een verwijderde speler of woordenlijst wacht hier 30 dagen.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>Leeftijd (bepaalt de rest)</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>Wijzigingen gelden vanaf de volgende kaart.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>30 dagen lang kun je deze speler terughalen bij Instellingen, met de scores.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Hulp</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Niet opgegeven</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>Het gezin is vol. Verwijder eerst iemand anders.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>De stem leest voor</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>Mijn brein</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>Kies een spel!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>Druk op je eigen gezicht of kies een spel!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} spelers</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>{name} speelt met je mee.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>{name}, wat zullen we spelen?</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>Twijfel: ‘{entry}’, zo opgevat: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>Bewaard, al kent het woordenboek het niet: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>Er zijn geen woorden gevonden.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>‘{entry}’ overgeslagen: {reason}</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>Sommige woorden zijn in deze taal: {language}. Gebruik daarvoor --lang {code}.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>Dat JSON-bestand is beschadigd of onvolledig.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>Dat KVTML-bestand is beschadigd of onvolledig.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>Die pdf is een scan of een foto en bevat geen tekst. Typ de woorden zelf in.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>Die pdf is te lang. Het maximum is {most} pagina&apos;s.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>Dat bestand is beschadigd, onvolledig of met een wachtwoord beveiligd.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>Dat bestand is ingepakt en bevat uitgepakt meer dan {most} MB tekst. Kopieer de woorden en plak ze.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>Dat is een oud of beveiligd Office-bestand. Bewaar het als docx of xlsx, zonder wachtwoord.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>Dat is te groot voor een woordenlijst. Het maximum is {most} MB.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>Zo’n bestand kan niet worden gelezen. Kopieer de woorden en plak ze.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>Die lijst is te lang. Het maximum is {most} rijen.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>Het bestand {file} kan niet worden gelezen ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>Het bestand {file} kan niet worden bewaard ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>De lijst kan niet worden bewaard in {folder} ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>Er is geen kolom {column}. De laatste is {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>Er is geen bestand {file}.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>Met --split wordt elk een eigen lijst: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>een hint</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>een hint zonder woord</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>een label of een totaal</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>een titel of kopje</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>een woord</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>in een andere kolom</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>weggelaten</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>letters uit een ander alfabet</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>meer dan %n letter</numerusform>
            <numerusform>meer dan %n letters</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>niet in het woordenboek</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>niet alleen letters</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>maar één letter</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>deel van een bericht</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>dubbel</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} is een map. Kies een bestand.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>Voel in de mutsen van de kabouters, mep op de puzzelkaarten en raad het woord. Kinderen en volwassenen spelen samen op één computer, in hun eigen taal.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>Pixie Parlour is nog open. Sluit het en probeer het opnieuw.</translation>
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
        <translation>Hoofdletter</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>Streepje</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Volgend woord</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spatie</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>Alle toetsen werken samen!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>Kies een letter, cijfer of teken.</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>Houd allemaal tegelijk je toets ingedrukt. Of tik op een toets om die te veranderen.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>Ingedrukt houden</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>Drukte iedereen? Dan blokkeert het toetsenbord de toetsen met een kruisje.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>Meptoetsen</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>Die toets is al van een ander.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>Toets aantikken</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>Tikken: verder. Ingedrukt houden: kiezen</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>Deze controller is voor {name}.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>Andere toetsen</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>{name}, druk op je nieuwe toets of op een knop van je controller.</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>Een spatie of streepje moet tussen twee letters staan.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>Alleen letters: er zijn geen blokjes met cijfers.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>Alleen letters: er is geen blokje met ‘{sign}’.</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>Maar één woord: er is geen blokje voor een spatie.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>‘{letter}’ zit niet in het alfabet van deze taal.</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>%n aparte lijst</numerusform>
            <numerusform>%n aparte lijsten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n woord</numerusform>
            <numerusform>%n woorden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>%n woord overgenomen</numerusform>
            <numerusform>%n woorden overgenomen</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>Blad om te printen</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>Voeg op het beginscherm iemand toe, dan wordt de voortgang bewaard.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>Voeg de woorden van deze week toe, dan kan je kind ze oefenen. Je kunt ook een bestand naar dit venster slepen.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>Alles in één lijst</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>Wordt geoefend</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>Kolom {number} wijzigen</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>Deze rij wijzigen</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>Woorden nakijken</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>Sluit eerst dit venster en sleep dan het bestand hierheen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>twijfel: {count}</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>Woorden wijzigen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporteren</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>Onze woorden</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>30 dagen lang kun je de lijst terughalen bij Instellingen.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>Vergeet ‘{word}’</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Ga verder</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Hoe het ging</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Geleerd</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>Geleerd: {known} van {count}. Nog fout: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>Weglaten</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>Lijst {number}</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Meer kolommen</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>Hoe heet de lijst?</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>Nog niet geoefend</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>Nog niet als lijst bewaard</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>Eén woord per regel, of met komma’s. Een hint mag erachter: kat = die spint</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Open bestand</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Plakken</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>Hiermee Galgje spelen</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Oefenen</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>Foute woorden oefenen</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>Druk op een woord om het op te nemen.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>Druk op een vak om er een woord of hint van te maken, of het weg te laten.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>De lijst wordt gelezen: {percent} procent</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Lijst wordt gelezen…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>De woorden opnemen</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>Wijzigen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Bewaren</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Bewaar en speel</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>Nog fout</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>De lijst kon nog niet worden bewaard. Laat de app open: die probeert het opnieuw.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>De lijst is bewaard als {file}.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>De andere worden hun hints.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>Het blad is bewaard als {file}.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>Deze lijst is dan voorgoed weg.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>Typ of plak</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>Zeg je dat een woord goed gespeld is, zoals de naam van je huisdier? Dan wordt het hier onthouden. Tik erop om het te vergeten.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>Welke woorden moeten gespeld worden?</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Woordenlijsten</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>Je eigen woorden zet je bij Woordenlijsten.</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>een hint bij: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>twijfel</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>wordt: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. Volgende stap: {step}</translation>
    </message>
    <message>
        <source>{standing}. Written as: {spellings}</source>
        <translation>{standing}. Geschreven als: {spellings}</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one with the same players takes its place.</source>
        <translation>Er ligt nog een spel op tafel. Een nieuw spel met dezelfde spelers komt ervoor in de plaats.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>Beschikbare talen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Doorgaan</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spelregels</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nieuw spel</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Instellingen</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Geluid is uit</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Geluid is aan</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>Dit is voor een volwassene</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>Oeps, de kabouters lieten iets vallen! Je spel is bewaard: druk op Doorgaan.</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>Iets in {folder} gaf een probleem bij het starten. De spelers en instellingen blijven zoals ze zijn.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n ster</numerusform>
            <numerusform>%n sterren</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>Tel de sterren</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Spelavond</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>Spel {number} van {count}: {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spellen</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>Welterusten, {name}!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Hoe lang</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>Lang: ongeveer 15 minuten per spel</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>Gemiddeld: ongeveer 10 minuten per spel</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>Hierna: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>Niemand krijgt er een ster voor.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>Geen van de gekozen spellen heeft plaats voor zoveel spelers.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>Speel alle spellen na elkaar. Je krijgt een ster voor het meedoen, en nog een voor elke speler die je verslaat. Wie de meeste sterren heeft, wint de avond.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>Kort: ongeveer 5 minuten per spel</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Dit spel overslaan</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>Iemand gaat naar bed</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>De sterren tot nu toe</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>De sterren blijven staan en de anderen spelen verder.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>De sterren blijven staan. De anderen beginnen dit spel opnieuw.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>Wie gaat er naar bed?</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Jongste</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Jongste?</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Off</source>
        <translation>Uit</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Aan</translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>A gamepad has been unplugged.</source>
        <translation>Er is een controller losgekoppeld.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Spel verlaten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Speel door</translation>
    </message>
    <message>
        <source>Your game is saved after every move.</source>
        <translation>Je spel wordt na elke zet bewaard.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>Klein, kan nog niet lezen</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>Leert net lezen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Toevoegen</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>Groot</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>Deze speler wijzigen</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>Hoe groot ben je?</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>Mijn taal</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>Geen foto</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Plaatjes</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>De naam opnemen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>De taal van het gezin</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Typ je naam</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Kies een foto</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Wie ben jij?</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>Dichterbij</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Verder weg</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>Zet het gezicht in de cirkel</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>De foto kan niet worden bewaard in {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>De foto. Sleep hem of verplaats hem met de pijltjestoetsen.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>{file} is geen leesbare afbeelding. Probeer een JPEG of PNG.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>{file} is te groot. Het maximum is {megabytes} MB of {pixels} megapixel.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>Drie zijn dieren.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>Drie zijn grote wilde dieren.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>Drie zijn vogels.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>Drie zijn kriebelbeestjes.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>Drie zijn kleren.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>Drie ervan kun je drinken.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>Drie zijn fastfood.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>Met drie ervan kun je vliegen.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>Met drie ervan kun je tekenen of verven.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>Met drie ervan dek je de tafel.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>Je ziet drie soorten fruit.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>Drie zijn meubels.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>Drie zijn van metaal.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>Drie zijn huisdieren.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>In drie ervan kun je slapen.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>Drie zijn planten.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>Drie zijn zoet en lekker.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>Drie ervan kun je eten.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>Drie zijn voertuigen.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>Drie zijn gereedschap.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>Drie zijn speelgoed.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>Drie zie je hoog in de lucht.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>Drie zijn groenten.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>Drie horen bij een verjaardag.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>Drie horen bij het strand.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>Drie horen in de badkamer.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>Drie horen bij de winter.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>Drie kunnen vliegen.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>Drie komen van de bakker.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>Drie rijden op de weg.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>Drie eten planten.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>Drie geven licht.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>Drie draag je aan je voeten.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>Drie groeien laag bij de grond.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>Drie hebben een schild of een huisje.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>Drie hebben vier poten.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>Drie hebben een vacht.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>Drie hebben hoeven.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>Drie hebben wielen.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>Drie jagen op andere dieren.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>Drie leggen eieren.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>Drie leven in de zee.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>Drie leven in het bos.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>Drie leven op de boerderij.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>Drie maken muziek.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>Drie hebben stroom nodig.</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>T-shirt</source>
        <translation>T-shirt</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>tv</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>mier</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>appel</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>rugzak</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>bal</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>ballon</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banaan</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>basketbal</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>bad</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>beer</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>bed</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>bij</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>bel</translation>
    </message>
    <message>
        <source>bike</source>
        <translation>fiets</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>boot</translation>
    </message>
    <message>
        <source>book</source>
        <translation>boek</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>laars</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>kom</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>brood</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>broccoli</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>hamburger</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>bus</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>vlinder</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>cactus</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>taart</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>kameel</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>kaars</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>snoepje</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>pet</translation>
    </message>
    <message>
        <source>car</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>wortel</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>kasteel</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>kat</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>rups</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>stoel</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>kaas</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>kersen</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>kuiken</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>kip</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>chocola</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>wekker</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>wolk</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>jas</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>koffie</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>computer</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>koekje</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>mais</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>koe</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>krab</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>krijtje</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>krokodil</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>kroon</translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation>komkommer</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>cupcake</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dino</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>hond</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>dolfijn</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>donut</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>jurk</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>trommel</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>eend</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>ei</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>olifant</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>dennenboom</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>vuur</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>brandweerauto</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>vis</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>flamingo</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>slipper</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>bloem</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>vos</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>frietjes</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>kikker</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>giraf</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>bril</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>handschoenen</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>geit</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>druiven</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>gitaar</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>hamer</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>hoed</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>hart</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>egel</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>helikopter</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>nijlpaard</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>paard</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>hotdog</translation>
    </message>
    <message>
        <source>house</source>
        <translation>huis</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>ijsje</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>kwal</translation>
    </message>
    <message>
        <source>juice</source>
        <translation>sap</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>kangoeroe</translation>
    </message>
    <message>
        <source>key</source>
        <translation>sleutel</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>vlieger</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>mes en vork</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>lieveheersbeestje</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>blad</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>citroen</translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation>lamp</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>leeuw</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>lolly</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>melk</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>aap</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>maan</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>motor</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>muis</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>paddenstoel</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>octopus</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>sinaasappel</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>uil</translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation>kwast</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>verf</translation>
    </message>
    <message>
        <source>palm tree</source>
        <translation>palmboom</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>papegaai</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>peer</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>erwten</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>pen</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>potlood</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>pinguïn</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>telefoon</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>piano</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>varken</translation>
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
        <translation>vliegtuig</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>aardappel</translation>
    </message>
    <message>
        <source>present</source>
        <translation>cadeau</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>puzzel</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>konijn</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>regenboog</translation>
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
        <translation>roos</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>boterham</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>zaag</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>sjaal</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>schaar</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>step</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>schroevendraaier</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>zeehond</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>haai</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>schaap</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>schelp</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>schip</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>schoen</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>slak</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>slang</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>sneeuwvlok</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>sneeuwpop</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>zeep</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>sokken</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>bank</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>moersleutel</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>spin</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>lepel</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>eekhoorn</translation>
    </message>
    <message>
        <source>star</source>
        <translation>ster</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>aardbei</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>zon</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>zonnebloem</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>zwaan</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>theepot</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>knuffelbeer</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>tent</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>tijger</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>wc</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>tomaat</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>tandenborstel</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>zaklamp</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>tractor</translation>
    </message>
    <message>
        <source>train</source>
        <translation>trein</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>boom</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>broek</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>vrachtwagen</translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation>trompet</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>tulp</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>schildpad</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>paraplu</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>viool</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>watermeloen</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>walvis</translation>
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
        <translation>Mama Kabouter</translation>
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
        <translation>Geweldig!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hoera!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>Dat was slim!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Goed gedaan!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Prachtig!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Het is je gelukt!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>Een voelproef is voor wie de vorige puzzel won. De anderen kiezen een voelkaart. Voel 10 seconden zonder te kijken en zeg wat het is: zo win je een stukje. Won niemand de vorige puzzel, schud de voelproef dan terug in de stapel.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>A4-papier</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antwoorden</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>Bedek de kaart en noem alles wat erop staat.</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>Knip voor elke speler een brein uit, en knip het in zijn vier stukjes.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>Plak er iets op dat zo voelt.</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>Het staat er %n keer.</numerusform>
            <numerusform>Het staat er %n keer.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>Het staat er twee keer.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>Bekijk en voel de tien voelkaarten een halve minuut, en leg ze opzij. Schud de andere kaarten tot één gedekte stapel. De jongste draait de eerste kaart om.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>Kaarten printen</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>Daar komt het touw van het dier uit.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>De kaarten zijn bewaard als {file}.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>Het stuk erboven vult het gat.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>Je krijgt een pdf. Print die dubbelzijdig en kies omslaan over de lange zijde.</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>Ruil twee kaarten van één soort voor een breinstukje. Je mag hoogstens vier kaarten hebben. Wie het eerst vier stukjes heeft, wint.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>US Letter-papier</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>Wie het antwoord weet, legt een hand op de kaart, zegt het antwoord en haalt de hand weg. Goed: je houdt de kaart. Fout: de kaart gaat weg en je slaat de volgende puzzel over.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>Een nieuw soort kaart! Dit is maar een voorbeeld.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Snap ik!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>Geen voorbeelden meer</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>Tik nu op je antwoord.</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>Druk op de groene knop om een kaart om te draaien.</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>Druk op de groene knop als iedereen klaar is.</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>Wrijf over de kaart. Welke is het?</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>Wrijf over de kaarten. Onthoud hoe ze voelen!</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>De anderen: was het goed? Tik op je toets. Was het fout? Houd hem ingedrukt.</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>Hoe sneller je bent, hoe meer punten je krijgt!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>Twee kaarten van één soort geven een breinstukje. Met vier stukjes win je!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>Weet je het? Mep op je toets of je pootje.</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>Weet je het? Houd je toets ingedrukt en zeg het.</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>Een voelproef is voor wie de vorige puzzel won. De anderen kiezen een voelkaart. Wrijf er 10 seconden over en zeg wat het is: zo win je een breinstukje.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>Verbeter je record</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>Blauwe rondjes zijn je linkerhand, oranje vierkantjes je rechterhand. De duim is 1. Leg die vinger op die plek, als in een spiegel, en mep met je andere hand op de kaart.</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>Bouw je brein</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>Volg het touw van het dier met je ogen. Wat zit er aan de andere kant?</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>Mep op je toets of je pootje. Het snelste pootje bedekt de kaart, en die speler antwoordt zonder nog te kijken.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>Heb je het goed, dan houd je de kaart. Je mag er hooguit vier hebben. Heb je het fout, dan sla je de volgende puzzel over.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>Eén plaatje staat er twee keer. Welk plaatje is dat?</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>Maar één stukje past precies in het gat. Kies het plaatje onder dat stukje.</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>Weet je het? Mep!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>Kijk naar de vier dingen. Mep, en kies ze alle vier uit je hoofd.</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>Druk op het goede antwoord op de kaart. De kaarten groeien met je mee, en elke opgeloste kaart geeft je brein kleur.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>Goed of fout?</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>Aan de achterkant van een kaart zie je wat voor puzzel het is. Draait hij om, dan kijkt iedereen tegelijk.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>Er zijn tien kaarten. Een goed antwoord is 10 punten waard. Met snel meppen verdien je tot 10 punten extra.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>Drie dingen horen bij elkaar. Kies wat er niet bij hoort.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Draai een kaart om</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>Voor twee kaarten van dezelfde soort krijg je een stukje van je breinpuzzel. Wie het eerst alle vier de stukjes heeft, wint.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>Welk plaatje zie je vaker dan alle andere?</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>%n breinstukje</numerusform>
            <numerusform>%n breinstukjes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punt</numerusform>
            <numerusform>%n punten</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>Na 20 seconden mag je een kaart overslaan.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>Een paar! Dat is een breinstukje.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>Gewonnen voelproef</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antwoorden</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Eerst vragen</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Meteen</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>Snel, voor de tijd om is!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>Al groot</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>Breinstukjes nodig</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kaarten</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Spel aanpassen</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>Kies een voelkaart voor {name}</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>Kies een van de plaatjes.</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>Komt vanzelf</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>Toch goed</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>Toch fout</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>Had {name} het goed?</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>Doe het, en mep met je andere hand op de kaart!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>Wacht niet</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>Makkelijk</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>Ieder een eigen kaart</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>Expert</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>0,{hundredths} s sneller!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>Hooguit vier kaarten: leg er eerst een weg.</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>Vier: heel spel</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>Verder</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>Gaat terug</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>Handen eraf! {name}, wat was het?</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>Moeilijk</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>Voorsprong geven</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>Indrukken en zeggen</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>Doet {name} dit?</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>Die telt alleen meteen na een gewonnen puzzel.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>Weet je het? Mep op je toets!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>Weet je het? Houd je toets ingedrukt!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>Als in een spiegel</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Kleintje</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>Kleintje: geen klok</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>Bekijk de tien voelkaarten en wrijf erover!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>Kijk naar je eigen kaart. Weet je het? Mep op je toets!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>Gemiddeld</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Meer tijd</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>Hierna: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>Net niet!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>Net niet, maar je verliest niets.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>Alleen twee kaarten van één soort geven een breinstukje.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>De tijd is om!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Eigen kaarten</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>Tik het aan op de kaart!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>Klaar? Druk op de kaart!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>Goed</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>Goed! {name} wint een breinstukje.</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>Goed zo, {name}!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Slaat over</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>Je slaat deze puzzel over, dus je mag niet meppen.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>Overslaan</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>Iemand anders was sneller.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>Start!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>Blijft eruit</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>Tik een plaatje aan</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>Die was te lastig.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>Het antwoord: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>De klok start als je erop drukt.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>Hierna: de aflegstapel</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>Volgende kaart</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>De anderen kiezen een voelkaart.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>De anderen kiezen de voelkaart.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>De anderen zeggen of het goed was.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>De snelste</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>De voelkaart</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>De gewone kaarten</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>De jongste speler draait de eerste kaart om.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>De jongste begint.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>Laat dan je toets los.</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>Deze voelproef gaat terug in de stapel.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Drie</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>De tijd is om. Is iedereen klaar?</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>Precies tegelijk! Het lot beslist.</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>Te vroeg! Die toets zit even op slot.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Ruilen</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>Paren ruilen</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Kaart omdraaien</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>Twee kaarten van één soort geven een breinstukje.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>Twee: kort spel</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Soorten</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>Laat zien</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>Wacht even…</translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>Wacht %n seconde</numerusform>
            <numerusform>Wacht %n seconden</numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation>Wacht bij voorsprong</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>Zelf omdraaien</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>Waar moet die vinger heen? Tik op de plek.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Wie antwoordt</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>Fout</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>Jij bent al geweest. Nu de anderen.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Jongste</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Jongste?</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>{name} koos: {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name} heeft %n breinstukje</numerusform>
            <numerusform>{name} heeft %n breinstukjes</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>{name} heeft vijf kaarten en legt er een weg.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>{name} voelt aan de kaart…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>{name} slaat de volgende puzzel over.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>{name} was het snelst!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>{name}, vijf kaarten! Leg er een weg.</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>{name}, houd je vinger daar!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, kijk even weg!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>{name}, wrijf over de donkere kaart!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>{name}, zeg het antwoord hardop!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>{name}, draai de eerste kaart om!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>{name}, wat is het?</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>{name}, welke vinger, en waar?</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>{name}, welke vijf?</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>{name}, welke vier?</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>{name}, welke is het?</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>{name}, welke zes?</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}, jouw slot geeft de anderen een voorsprong.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>Bewaar het, of druk op de rode knop om opnieuw op te nemen.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Luisteren</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>Er is geen microfoon gevonden. Sluit er een aan of geef de app toegang, en probeer het opnieuw.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>Er was niets te horen. Kijk of er een microfoon aanstaat en probeer het opnieuw.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>Druk op de rode knop en zeg het.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Opnemen</translation>
    </message>
    <message>
        <source>Say it now…</source>
        <translation>Zeg het nu…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
</context>
<context>
    <name>results</name>
    <message numerus="yes">
        <source>%n player(s) win together!</source>
        <translation>
            <numerusform>%n speler wint!</numerusform>
            <numerusform>%n spelers winnen samen!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>Een nieuw record, {name}!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>Gelijkspel! Jullie staan allemaal op de eerste plaats.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Andere spelers</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>Blijf oefenen, {name}!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>Nieuw in je dorp: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>Plaats {place}: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Nog een keer</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>Druk op de groene knop om nog eens te spelen, of op het huis om terug te gaan.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>Je record is {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} wint!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>{one} en {other} winnen samen!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>Iemand anders is aan de beurt.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Dat kan nu even niet.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n spel</numerusform>
            <numerusform>%n spellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n keer gewonnen</numerusform>
            <numerusform>%n keer gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>Record: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>Speel een spel, dan komen je bekers hier te staan.</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Scorebord</translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>Nog %n stap</numerusform>
            <numerusform>Nog %n stappen</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>Druk op de voelmat en dan op een patroon, en hoor of ze hetzelfde klinken.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>leeg</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>Ouderslot</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>Terughalen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Volledig scherm</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Grotere tekst</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Minder beweging</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>Extra tijd</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Afsluiten</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Voorlezen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Geluid</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>Volume {level} van {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>Makkelijke computer</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>Alle plaatsen zijn bezet. Druk op een gezicht om die plaats vrij te maken.</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>Iedereen met een vinkje speelt mee. Druk op een gezicht om dat te veranderen, of op de groene knop om te beginnen.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Voor volwassenen</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Moeilijke computer</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Gewone computer</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Meer opties</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nieuwe speler</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>Spelen!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>{name} uit dit spel halen</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>Er is geen computerspeler ‘{level}’. Kies uit: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Wie doet er nog mee?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wie speelt er mee?</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>{game} heeft geen computerspelers.</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>{game} is voor {fewest} tot {most} spelers.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name} doet niet mee</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} speelt mee</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>Voorlezen kan niet, want deze computer heeft geen stem.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>De eigen stem van de app spreekt. Die is synthetisch.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>De stem van de computer spreekt.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>De stem van espeak-ng spreekt.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Er is geen geluid, want er is geen luidspreker of koptelefoon gevonden.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>Er is geen geluid, want deze computer mist een geluidsbibliotheek.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Deze computer heeft geen stem voor deze taal.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} Voeg er een toe bij de spraakinstellingen van de computer, of installeer espeak-ng.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>%n woord goed</numerusform>
            <numerusform>%n woorden goed</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>Een woord dat je fout hebt, komt terug tot je het kent.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Nakijken</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Afdekken</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>Eerst raad je elk woord. De keer erna: kijken, afdekken, schrijven. Daarna hoor je het en schrijf je het. Een woord dat je fout hebt, komt terug.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>Galgje met hulp</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>Luisteren en schrijven</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>Hier is het woord. Kijk goed.</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>Manier van oefenen</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>Luister en schrijf het woord.</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>Kijk naar het woord. Dek het dan af.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Kijken, afdekken, schrijven</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>Mijn woorden</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>Bijna! Let op de hoofdletters.</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>Nog niet helemaal. Kijk naar de gemarkeerde letters.</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>Schrijf nu het woord.</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>Toon het woord</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>Stappen die meegroeien</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>Dat was het laatste woord!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>Dit woord nog eens</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>Welke letters zitten in het woord?</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>Woord {number} van {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Woorden</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Schrijf eerst het woord.</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>Ja, zo schrijf je het!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>Alles is nu bewaard.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>Nog niet bewaard: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>Er kan niets worden bewaard in {folder} ({cause}). Je kunt wel doorspelen.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Afsluiten zonder te bewaren?</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>Afsluiten, niet bewaren</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>Blijven en opnieuw proberen</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>Het bestand {file} kan niet worden gelezen ({cause}) en blijft zoals het is.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>Het bestand {file} komt van een nieuwere Pixie Parlour en blijft zoals het is.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>Het bestand {file} was beschadigd, dus de laatste goede kopie is geopend.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>Het bestand {file} was beschadigd. Het is apart gezet in {folder}.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>spelers en scores</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>opnamen</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>instellingen</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>spellingoefeningen</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>de computer staat het niet toe</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>de schijf is vol</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>het bestand is onleesbaar</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>het bestand is van een nieuwere Pixie Parlour</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>het spel</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>woordenlijsten</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>Dieren</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Thuis</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Hoe-woorden</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>Doewoorden</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Eten en drinken</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natuur</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>Mens en lichaam</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>Plaatsen en reizen</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>Spel en muziek</translation>
    </message>
    <message>
        <source>School</source>
        <translation>School</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Kleding</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>snoepje</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>koe</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>voetafdruk</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>zand</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>zee</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>slang</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>aardbei</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>tennisbal</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>handdoek</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>schildpad</translation>
    </message>
</context>
<context>
    <name>village</name>
    <message>
        <source>Acorn house</source>
        <translation>Eikelhuisje</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>Appelboom</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Bakkerij</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Bij</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>Klokjes</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>Laarshuisje</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Vlinder</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Kampvuur</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Wortels</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Kar</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Kasteel</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kat</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>Kersenboom</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Wolk</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Paardenbloem</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Hert</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hond</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Eend</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Dennenboom</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontein</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>Mutsenboom</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Egel</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Kip</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>Luchtballon</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>Puzzeltoren</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Vlieger</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Lieveheersbeestje</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lantaarn</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>Letterblokken</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Draaimolen</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Paddenstoelen</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>Mijn dorp</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Picknick</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Varken</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>Tik op de dingen en verschuif ze. Na elk spel komt er iets nieuws bij.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Vijver</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>Pompoenhuisje</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenboog</translation>
    </message>
    <message>
        <source>School</source>
        <translation>School</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Wip</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Schaap</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Glijbaan</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Slak</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Eekhoorn</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>Aardbeien</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Zonnebloem</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Schommel</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>Theepothuisje</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Telescoop</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Tent</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>Met de pijltjes verplaats je het. Druk op Enter om het neer te zetten.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>Paddenstoelhuisje</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Schildpad</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Boomhut</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>Boomstronkhuisje</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Tulpen</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Eenhoorn</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Waterput</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>Veldbloem</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Molen</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>{name}, dit is jouw dorp!</translation>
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
        <translation>Help</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Sneltoetsen</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimaliseer</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Nog eens zeggen</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Geluid aan of uit</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Venster</translation>
    </message>
    <message>
        <source>{game} – Pixie Parlour</source>
        <translation>{game} – Pixie Parlour</translation>
    </message>
</context>
</TS>
