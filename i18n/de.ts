<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>Der Quellcode liegt neben diesem Download: pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>Gemacht mit Python, Qt for Python und Pillow.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Datenordner öffnen</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>Bilder: Fluent Emoji von Microsoft. Schrift: Andika von SIL International.</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>Pixie Parlour {version} ist freie Software (GPL 3 oder neuer).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>Rechtschreibung: Hunspell. Von wem die Wörterbücher sind, steht unter Lizenzen.</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>Die Daten der Familie liegen in {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>Die Übersetzungen und eingebauten Wörter stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>Die Stimmen sind synthetisch: Kokoro, SVOX Pico und RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>Worthäufigkeiten: wordfreq von Robyn Speer. Wortfilter: Liste von Shutterstock.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Küken</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>Kinn</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>Stirn</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>linke Wange</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>linkes Ohr</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>linker kleiner Finger</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>linker Mittelfinger</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>linker Zeigefinger</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>linker Ringfinger</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>linke Schulter</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>linker Daumen</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>Nase</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>rechte Wange</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>rechtes Ohr</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>rechter kleiner Finger</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>rechter Mittelfinger</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>rechter Zeigefinger</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>rechter Ringfinger</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>rechte Schulter</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>rechter Daumen</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>oben auf dem Kopf</translation>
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
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>Nein, behalten</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>Drück den grünen Knopf, dann geht es weiter.</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>Fingerspiel</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>Finde das Paar</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Am häufigsten</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>Eins passt nicht</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>Merk dir alle vier!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>Merk dir alle!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>Reib mal. Was ist das?</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>Fühlprobe</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>Was hat das Tier an der Schnur?</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>Was gibt es am häufigsten?</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>Welcher Finger kommt wohin?</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>Was gehört nicht dazu?</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>Was gibt es doppelt?</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>Welches Teil passt ins Loch?</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>eine Liste aus einer Text-, Word-, PDF-, Tabellen- oder Karteikartendatei hinzufügen</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>ohne Angabe das landesübliche Format</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>für --game: Ana,Ben,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>für --game: jedes Mal gleich gemischt</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>für jede Zeile aus stdin: ok, unknown oder unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>für jede Zeile von stdin: die Wörter, die gemeint sein könnten</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>für jedes Wort aus stdin: wie oft der stärkste Computerspieler falsch rät</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>für die lange Leiste, mit Leerzeichen, Bindestrichen und Apostrophen</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>ab 1; 0 nimmt alle Spalten</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>direkt ein neues Spiel starten: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>enthält alle Benutzerdaten</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>für jede Woche eine Liste anlegen</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>Computerspieler spielen lassen und das Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>Wörter für Galgenmännchen auflisten, prüfen, lösen oder importieren</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>alle Ressourcen laden und jedes Spiel unsichtbar zeichnen</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>die eingebauten Wörter ausgeben</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>die Wörter ausgeben und nichts speichern</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>die Sprache für diesen Aufruf: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>neue Karten für die Grips-Rallye samt Lösungen als PDF speichern</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>als WAV-Datei schreiben, was die App sagen würde</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>--games braucht eine Zahl von 1 bis {most}.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>--players und --seed gehen nur mit --game.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>Jeder Name in --players braucht 1 bis {most} Zeichen.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>Pixie Parlour kann nicht starten ({cause}). Vielleicht hilft es, die App neu zu installieren.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>Pixie Parlour ist schon offen.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>Das ist zu lang zum Sprechen. Die Grenze liegt bei {most} Zeichen.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>Die App hat dafür keine Aufnahme, und es wurde keine andere Stimme gefunden. Installiere espeak-ng.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>Der Befehl wurde nicht verstanden ({details}). Versuch es mit --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Es gibt keinen Bildschirm, auf dem sich das Fenster öffnen lässt.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>Das Spiel „{given}“ gibt es nicht. Zur Wahl stehen: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>Die Sprache „{given}“ gibt es nicht. Zur Wahl stehen: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>Es gibt nichts zu sagen: Gib ein paar Wörter an.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>simulate geht nur mit Computerspielern, zum Beispiel bot:easy.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>{path} ist eine Datei, aber --data-dir braucht einen Ordner.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>%n Bronzemedaille</numerusform>
            <numerusform>%n Bronzemedaillen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>%n Karte gelöst</numerusform>
            <numerusform>%n Karten gelöst</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n Goldmedaille</numerusform>
            <numerusform>%n Goldmedaillen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>%n Silbermedaille</numerusform>
            <numerusform>%n Silbermedaillen</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>Eine Bronzemedaille!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>Eine Goldmedaille!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>Eine Silbermedaille!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>Jedes gelöste Rätsel macht dein Gehirn bunter.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>Drück zum Spielen den grünen Knopf.</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Rennen gegen einen Geist</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>Der Geist hat %n Punkt.</numerusform>
            <numerusform>Der Geist hat %n Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>Der Geist von {name} hat %n Punkt.</numerusform>
            <numerusform>Der Geist von {name} hat %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>Diesmal lag der Geist vorn.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>Rätsel des Tages</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Du hast den Geist besiegt!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>Für heute geschafft! Morgen gibt es eine neue Medaille.</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>Stufe {level}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} von {total}</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>A hat did not fit, and you kept trying.</source>
        <translation>Eine Mütze passte nicht, und du hast weitergemacht.</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>Alle Wichtel sind zu Hause, bevor der Mond oben ist!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>Niemand hat dein Wort erraten: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>Der Mond ist da, und die Wichtel sagen Danke!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>In diesem Spiel warst du gut: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>Du hast in jedem deiner Spiele einen Stern geholt.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>Du hast %n Mütze gefunden.</numerusform>
            <numerusform>Du hast %n Mützen hintereinander gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>Du hast %n Buchstaben gefunden.</numerusform>
            <numerusform>Du hast %n Buchstaben gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>Du hast %n Karte gelöst.</numerusform>
            <numerusform>Du hast %n Karten gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>Du hattest jedes Wort gleich richtig.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>Du warst mit dabei.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>Du hast eine Karte nur durch Fühlen erkannt.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>Du hast keinem Wichtel die falsche Mütze gegeben.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>Du hast bis zum Schluss mitgespielt.</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>Dieses Rätsel hast du gelöst: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>Du hast zwei Mützen getauscht und hattest recht.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>Im neuen Anlauf hast du dieses Wort geschafft: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>Du warst mutig und hast es versucht.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>Dieses Wort hast du erraten: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>Deine richtige Antwort war die schnellste.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>{pixie} hat dank dir die richtige Mütze.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>So ein Wirrwarr!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>Grips-Rallye</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Rätsel des Tages</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Galgenmännchen</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Lernwörter</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>Drei Tischspiele für die ganze Familie</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>Drück diese Zahlen und dann den Haken:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>acht</translation>
    </message>
    <message>
        <source>five</source>
        <translation>fünf</translation>
    </message>
    <message>
        <source>four</source>
        <translation>vier</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>neun</translation>
    </message>
    <message>
        <source>one</source>
        <translation>eins</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sieben</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sechs</translation>
    </message>
    <message>
        <source>three</source>
        <translation>drei</translation>
    </message>
    <message>
        <source>two</source>
        <translation>zwei</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>First time? A hand can show you what to do.</source>
        <translation>Neu hier? Eine Hand zeigt euch, wie es geht.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>Zeig es uns</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>Nicht mehr zeigen</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>Kennen wir schon</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Ein Bild</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>Ein Bild zum Wort</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>Ein Wort braucht mindestens %n Buchstaben.</numerusform>
            <numerusform>Ein Wort braucht mindestens %n Buchstaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>Immer der Computer</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>„Stimmt das?“ fragen</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>Lieber Buchstaben raten</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>Rate immer nur einen Buchstaben.</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Großbuchstaben</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>Wort verdecken</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>Hat {name} das Wort richtig geschrieben?</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>In jedem Team muss jemand mitspielen.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>Alle für sich</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Alle außer {name}: Schaut weg!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Alle abwechselnd</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>Drück erst den grünen Knopf, wenn niemand guckt.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Erste Wörter</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>Aus der Liste</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>Von der anderen Seite steht es richtig herum.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>Wort anhören</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>Anfangen?</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>Fängt an</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>Ich weiß das Wort!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>Stimmt das?</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>Man schreibt „{word}“, aber ein Akzent allein zählt nicht als Fehler.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Es bleibt so</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Sprache der Wörter</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>Länge der Wörter</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>Ich ändere es</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>Buchstaben oder Bilder</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>Längere Wörter</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>Falsch geschrieben! {name} gewinnt die Runde.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>Falsch geschrieben: ein Punkt für {name}</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>Fehler bis zum Aus</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>Fehler: {step} von {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>Fast! Im Wörterbuch steht es mit anderen Akzenten.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Kein Tipp</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>Nicht gucken, {name}!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>Nein, {word} ist es nicht.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Niemand guckt</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>Punkte zum Sieg</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>Wähl ein Bild</translation>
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
        <translation>In dieser Sprache spielen: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>Mit Buchstaben</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>Mit Bildern</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>Fertig!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>Dieses Wort merken</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>Wort zeigen</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>Vorschläge zeigen</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Kleinbuchstaben</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>Schreib das ganze Wort. Ein falsches Wort zählt als ein Fehler.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>Richtig geschrieben: ein Punkt für {name}</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>Strichmännchen</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Vorschlag {number}</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Schaukel</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>Teams oder einzeln</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>Das ist ein seltenes Wort oder ein Name. Meinst du eins von diesen?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>Das ist ein seltenes Wort oder ein Name. Vielleicht meinst du: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>Das war der letzte Punkt!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>Das ist es!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>Die Flaggen</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>Die Sterne</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>Tipp vom Computer</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>Wörter vom Computer</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>Das Wörterbuch kennt es nicht. Ist es eins von diesen?</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>Das Wörterbuch kennt es nicht. Vielleicht meinst du: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>Das Wörterbuch kennt dieses Wort nicht.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>Das Wörterbuch kennt dieses Wort.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>Auf die Leiste passt höchstens %n Buchstabe.</numerusform>
            <numerusform>Auf die Leiste passen höchstens %n Buchstaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>Thema oder Tipp aus der Wortliste</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>Das Wort hat %n Buchstaben.</numerusform>
            <numerusform>Das Wort hat %n Buchstaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>Das Wort sollte in dieser Sprache sein: {language}. In einer anderen ist es richtig: {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>Sprache des Wortes: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Thema: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>Dieser Computer hat keine Rechtschreibprüfung. Es zählt nur der eingebaute Wortschatz.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>Das ist eins von euren eigenen Wörtern.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>Dieses Wort steht in einer eurer Listen.</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>Stein {number}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>To suit the computer player</source>
        <comment>an easy computer player hides easy words</comment>
        <translation>Je nach Computerspieler</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>Knifflige Wörter</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Zwei Teams</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>Bis 24, mit Leerzeichen</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>Bis 8 Buchstaben</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>Beim Schreiben</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>Wer versteckt?</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>Wort {number}</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>kennt das Wort</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>rät</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>{letter} war schon dran. Das kostet nichts.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>{letter} ist im Wort</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>{letter} ist nicht im Wort</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>{name} und Team, schaut weg!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>{name} hat das Wort erraten!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name} hat %n Punkt</numerusform>
            <numerusform>{name} hat %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>{name} rät…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>{name} denkt sich ein Wort aus…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>{name} gewinnt die Runde!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, schau weg!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>{name}, wähl einen Buchstaben!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>{name}, such dir ein geheimes Bild aus!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>{name}, schreib dein geheimes Wort</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>{name}, wie heißt das Wort?</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>{word} war schon dran. Das kostet nichts.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>Errate das Wort mit wenigen Fehlern: Das gibt einen Punkt!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>Weißt du das ganze Wort? Tippe hier.</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>Oder wähl ein Bild, dann steht das Wort schon da.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>Tippe hier für die nächste Runde.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Tippe hier, wenn die anderen wegschauen.</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>Tippe hier und such dir ein geheimes Bild aus.</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>Tippe auf einen Buchstaben, der im Wort sein könnte.</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>Tippe die Buchstaben für dein geheimes Wort.</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>Dann tippe hier und versteck das Wort.</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>Was ist auf dem Bild? Tippe auf einen Buchstaben, der in dem Wort sein könnte.</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>Wer die Runde gewinnt, bekommt einen Punkt. Dann tauscht ihr. War das Wort falsch geschrieben, geht der Punkt an die Seite, die raten musste. Wer zuerst alle Löcher füllt, gewinnt.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>Ein falscher Buchstabe ist ein Fehler</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>Rate einen Buchstaben</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>Mit jedem Fehler kommt ein Teil zum Bild dazu. Wird das Bild fertig, geht die Runde an die Seite, die das Wort versteckt hat.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>Errätst du das Wort, auf einmal oder Buchstabe für Buchstabe, gewinnst du die Runde. Ein falsches Wort zählt als ein Fehler.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>Versteck ein Wort</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>Ist er im Wort, drehen sich alle Steine mit diesem Buchstaben um. War ein Buchstabe schon dran, kostet das nichts.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>Du weißt das Wort? Sag es!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>Eine Seite schreibt ein Wort mit {fewest} bis {most} Buchstaben, die andere schaut weg. Oben stehen die Steine rückwärts, damit man das Wort von gegenüber richtig lesen kann.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>SALAT</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>Sammle Punkte</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>Passt die Mütze, gehört der Wichtel dir. Wer die meisten hat, gewinnt!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>Such den Wichtel mit diesem Muster und setz ihm die Mütze auf.</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>Bring alle Wichtel nach Hause, bevor der Mond oben ist!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>Hat dieser Wichtel das gleiche Muster?</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>Nicht gleich? Leg die Mützen zurück.</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>Nicht gleich? Versuch es bei einem anderen Wichtel.</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>Reib hier und fühl in die Mütze.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Tippe hier, wenn die anderen wegschauen.</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>Die Mützen sind vertauscht! Tippe eine an.</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>Gleich? Setz dem Wichtel die Mütze auf.</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>Hier fühlst du noch die erste Mütze.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>Passt sie?</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>Helft einander, oder spiel allein. Kommt in einem Zug kein Wichtel nach Hause, steigt der Mond ein Stück. Alle müssen zu Hause sein, bevor er oben ist!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>Fühlt sich die Mütze an wie der Kopf des Wichtels? Dann setz sie ihm auf. Hast du recht, behältst du Mütze und Wichtel. Wenn nicht, kommt die Mütze zurück.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>Nein? Versuch es bei einem anderen Wichtel</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>Nimm eine Mütze und fühl hinein</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>Bist du dran, nimm irgendeine Mütze. Reib über die dunkle Matte und fühl, was innen ist. Die anderen dürfen nicht gucken!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Gemeinsam spielen</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>Nimm einem zweiten Wichtel die Mütze ab und leg sie auf die Wiese. Passt deine Mütze zu ihm, behältst du beide, und der erste Wichtel bekommt die Mütze von der Wiese. Wenn nicht, kommen beide Mützen zurück.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>Die leichte Variante</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Wer die meisten Wichtel hat, gewinnt</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>Die Wichtel haben die falschen Mützen auf. Jeder Wichtel hat sein eigenes Muster auf dem Kopf, und nur eine Mütze hat innen das gleiche Muster.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>Die Mützen liegen auf der Wiese, kein Wichtel hat eine auf. Fühl in eine Mütze und schau, zu welchem Wichtel sie passt. Gib sie ihm. Hast du recht, behältst du beide.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>Dann geht es reihum weiter. Merk dir, was du gesehen hast! Das Spiel ist aus, wenn jeder Wichtel die richtige Mütze hat.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>Was für ein Wirrwarr!</translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>%n Wichtel</numerusform>
            <numerusform>%n Wichtel</numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation>Großer Finger: leichter</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>Wähl einen anderen Wichtel und nimm ihm die Mütze ab.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>Passt sie?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>Jeder Wichtel hat die richtige Mütze!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Alle außer {name}: Schaut weg!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>Fühlmatte</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>Finde den Wichtel zur Mütze in deiner Hand.</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Finger</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>Anfangen?</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Fängt an</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>Mütze {number}</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>Wenn die Mütze passt, zieh sie auf diesen Wichtel.</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>Passt!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>Passt! {name} gewinnt den Wichtel.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>Passt! {pixie} darf nach Hause.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>Nimm zuerst eine Mütze.</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>Nimm eine Mütze und fühl hinein</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>Nimm eine zweite Mütze, bevor du aufgibst.</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>Nein, beide zurück</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>Nein, anderer Wichtel</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Niemand guckt</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>Oh nein, das ist die falsche Mütze.</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>Nur zwei Mützen pro Zug!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>Hoppla, zurück</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>Ihr anderen: Augen zu!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>Wichtel</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>Reib hier und fühl in die Mütze</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>Geheim fühlen</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>Geschichte überspringen</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>Diese Mütze wartet auf der Wiese. Niemand fühlt hinein.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>Die Mütze darf nur auf einen Wichtel, der keine aufhat.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>Die Mütze auf der Wiese</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>Die Mütze in der Hand</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>Dem Mond fehlt noch %n Schritt</numerusform>
            <numerusform>Dem Mond fehlen noch %n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>Der Mond ist da. Mama Wichtel verteilt die letzten Mützen.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Wichtel sammeln</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>Die anderen schauen weg</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>Das Muster von {pixie}</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>Da ist keine Mütze.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>Das ist der letzte Wichtel, also muss sie passen!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>Winziger Finger: schwerer</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>Gemeinsam gegen den Mond</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>Normaler Finger</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>Warte, bis die anderen wegschauen</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>Warte, bis die anderen wegschauen.</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>Schau, welche Mütze dran ist</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>Schau gut zu und merk dir die Muster</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Spielart</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>Huiii! Die Mützen sind vertauscht. Was sagt Mama Wichtel dazu?</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>Wem gehört sie?</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>Zu diesem Wichtel hast du schon Nein gesagt.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>{name} hatte die falsche Mütze.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name} hat %n Wichtel</numerusform>
            <numerusform>{name} hat %n Wichtel</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>{name} wählt eine Mütze…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>{name} fühlt in die Mütze…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>{name}, passt sie zu diesem hier?</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>{name}, passt die Mütze zu diesem Wichtel?</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>{name}, nimm eine Mütze!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>{name}, wem gehört diese Mütze?</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>noch %n Tag</numerusform>
            <numerusform>noch %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>Entfernte Spieler und Wortlisten warten hier 30 Tage lang.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>Alter (stellt die anderen Hilfen ein)</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>Änderungen gelten ab der nächsten Karte.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>In den Einstellungen lässt sich das 30 Tage lang rückgängig machen, samt Punkten.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Hilfen</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>Die Familie ist voll. Entferne zuerst jemand anderen.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>Die Stimme liest vor</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>Mein Gehirn</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>Wähl ein Spiel!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>Drück auf dein Gesicht oder such dir ein Spiel aus!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} Spieler</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>{name} spielt mit dir.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>{name}, was wollen wir spielen?</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>Unsicher: „{entry}“, so übernommen: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>Übernommen, obwohl es nicht im Wörterbuch steht: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>Es wurden keine Wörter gefunden.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>„{entry}“ ausgelassen: {reason}</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>Manche Wörter sind in dieser Sprache: {language}. Für sie gibt es --lang {code}.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>Diese JSON-Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>Diese KVTML-Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>Dieses PDF ist ein Scan oder ein Bild und enthält keinen Text. Tippe die Wörter stattdessen ein.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>Dieses PDF ist zu lang. Die Grenze liegt bei {most} Seiten.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>Diese Datei ist beschädigt, unvollständig oder mit einem Passwort gesperrt.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>Diese Datei ist gepackt und enthält entpackt mehr als {most} MB Text. Kopiere ihre Wörter und füge sie ein.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>Das ist eine alte oder gesperrte Office-Datei. Speichere sie ohne Passwort als docx oder xlsx.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>Das ist zu groß für eine Wortliste. Es gehen höchstens {most} MB.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>Solche Dateien lassen sich nicht lesen. Kopier die Wörter und füg sie hier ein.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>Die Liste ist zu lang. Es gehen höchstens {most} Zeilen.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>Die Datei {file} lässt sich nicht lesen ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>Die Datei {file} lässt sich nicht schreiben ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>Die Liste lässt sich nicht in {folder} speichern ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>Spalte {column} gibt es nicht. Die letzte ist {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>Die Datei {file} gibt es nicht.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>Mit --split wird daraus je eine eigene Liste: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>ein Tipp</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>ein Tipp ohne Wort</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>ein Feldname oder eine Summe</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>eine Überschrift</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>ein Wort</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>in einer anderen Spalte</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>weggelassen</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>anderes Alphabet</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>mehr als %n Buchstabe</numerusform>
            <numerusform>mehr als %n Buchstaben</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>nicht im Wörterbuch</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>nicht nur Buchstaben</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>nur ein Buchstabe</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>Teil einer Nachricht</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>doppelt</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} ist ein Ordner. Wähl eine Datei.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>Fühlt die Mützen der Wichtel, klatscht auf die Rätselkarten und erratet das Wort. Kinder und Erwachsene spielen zusammen an einem Computer, in ihrer eigenen Sprache.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>Pixie Parlour ist noch offen. Schließ es und versuch es dann noch einmal.</translation>
    </message>
</context>
<context>
    <name>keyboard</name>
    <message>
        <source>Apostrophe</source>
        <translation>Apostroph</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Großbuchstabe</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>Bindestrich</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Nächstes Wort</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>Alle Tasten gehen gleichzeitig!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>Wähl einen Buchstaben, eine Zahl oder ein Zeichen.</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>Haltet alle gleichzeitig eure Taste gedrückt. Oder tippt eine Taste an, um sie zu ändern.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>Lang drücken</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>Habt ihr alle gedrückt? Dann blockiert die Tastatur die Tasten mit dem Kreuz.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>Eure Tasten</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>Diese Taste hat schon jemand.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>Kurz drücken</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>Kurz drücken: weiter. Lang drücken: wählen</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>Mit diesem Gamepad spielt {name}.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>Andere Tasten</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>{name}, drück deine neue Taste oder einen Knopf am Gamepad.</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>Vor und nach einem Leerzeichen oder einem Bindestrich muss ein Buchstabe stehen.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>Nur Buchstaben: Für Zahlen gibt es keine Steine.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>Nur Buchstaben: Für „{sign}“ gibt es keinen Stein.</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>Nur ein Wort: Für Leerzeichen gibt es keinen Stein.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>„{letter}“ gehört nicht zum Alphabet dieser Sprache.</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>%n eigene Liste</numerusform>
            <numerusform>%n getrennte Listen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n Wort</numerusform>
            <numerusform>%n Wörter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>%n Wort übernommen</numerusform>
            <numerusform>%n Wörter übernommen</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>Blatt zum Drucken</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>Lege auf der Startseite jemanden an, dann wird der Fortschritt gespeichert.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>Trag die Lernwörter der Woche ein, und dein Kind kann sie üben. Du kannst auch eine Datei auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>Alles in einer Liste</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>Wird geübt</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>Spalte {number} ändern</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>Diese Zeile ändern</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>Wörter prüfen</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>Schließ erst dieses kleine Fenster und zieh dann die Datei hierher.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>unsicher: {count}</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>Wörter ändern</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>Eigene Wörter</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>In den Einstellungen lässt sie sich 30 Tage lang zurückholen.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>„{word}“ vergessen</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>So lief es</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Sitzt</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>Sitzt schon: {known} von {count}. Noch falsch: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>Liste {number}</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Weitere Spalten</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>Name der Liste</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>Noch nicht geübt</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>Noch nicht als Liste gespeichert</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>Ein Wort pro Zeile oder mit Kommas. Auch mit Tipp: Katze = sie schnurrt</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>Als Galgenmännchen spielen</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>Fehlerwörter üben</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>Tippe auf ein Wort, um es aufzunehmen.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>Tippe einen Eintrag an und wähl: Wort, Tipp oder weglassen.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>Die Liste wird gelesen: {percent} von 100</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Liste wird gelesen…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>Die Wörter aufnehmen</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Speichern und spielen</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>Noch falsch</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>Die Liste konnte noch nicht gespeichert werden. Lass die App offen: Sie versucht es weiter.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>Die Liste wurde als {file} gespeichert.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>Die anderen werden zu ihren Tipps.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>Das Blatt wurde als {file} gespeichert.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>Die Liste ist dann für immer weg.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>Wörter eingeben</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>Hier stehen Wörter, die ihr als richtig gelten lasst, zum Beispiel der Name eures Haustiers. Tippt eins an, um es zu löschen.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>Welche Wörter sollen geübt werden?</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Wortlisten</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>Eigene Wörter trägst du unter „Wortlisten“ ein.</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>ein Tipp für: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>übernommen als: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. Nächster Schritt: {step}</translation>
    </message>
    <message>
        <source>{standing}. Written as: {spellings}</source>
        <translation>{standing}. Geschrieben als: {spellings}</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one with the same players takes its place.</source>
        <translation>Ein Spiel liegt noch auf dem Tisch. Ein neues mit denselben Spielern ersetzt es.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>Verfügbare Sprachen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Ton ist aus</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Ton ist an</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>Das ist für Erwachsene</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>Hoppla, den Wichteln ist etwas runtergefallen! Euer Spiel ist noch da: Drückt auf „Weiterspielen“.</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>Etwas in {folder} hat den Start verhindert. Spieler und Einstellungen bleiben deshalb unberührt.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>Sterne zählen</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Spieleabend</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>Spiel {number} von {count}: {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>Gute Nacht, {name}!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Spieldauer</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>Lang: etwa 15 Minuten pro Spiel</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>Mittel: etwa 10 Minuten pro Spiel</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>Weiter: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>Dafür bekommt niemand einen Stern.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>Keines der gewählten Spiele hat Platz für so viele.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>Spielt alle Spiele nacheinander. Du bekommst einen Stern fürs Mitspielen und einen für jeden, den du besiegst. Wer die meisten Sterne hat, gewinnt den Abend.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>Kurz: etwa 5 Minuten pro Spiel</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Dieses Spiel auslassen</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>Jemand geht ins Bett</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>Eure Sterne bisher</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>Die Sterne bleiben, und die anderen spielen weiter.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>Die Sterne bleiben. Die anderen fangen dieses Spiel neu an.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>Wer geht ins Bett?</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Am jüngsten</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Am jüngsten?</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>A gamepad has been unplugged.</source>
        <translation>Ein Gamepad wurde getrennt.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Your game is saved after every move.</source>
        <translation>Euer Spiel wird nach jedem Zug gespeichert.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>Noch klein, liest noch nicht</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>Lernt gerade lesen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>Schon groß</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>Spieler bearbeiten</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>Wie groß bist du?</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>Meine Sprache</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>Kein Foto</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>Den Namen aufnehmen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>Sprache der Familie</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Schreib deinen Namen</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Foto wählen</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>Näher</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Weiter weg</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>Schieb das Gesicht in den Kreis</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>Das Foto lässt sich nicht in {folder} speichern ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>Das Foto. Zieh es oder verschiebe es mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>{file} lässt sich nicht als Bild lesen. Versuch es mit JPEG oder PNG.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>{file} ist zu groß. Es gehen höchstens {megabytes} MB und {pixels} Megapixel.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>Drei sind Tiere.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>Drei sind große wilde Tiere.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>Drei sind Vögel.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>Drei sind kleine Krabbeltiere.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>Drei sind zum Anziehen.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>Drei sind Getränke.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>Drei sind Fast Food.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>Mit dreien kann man fliegen.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>Drei sind zum Malen und Zeichnen.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>Drei gehören auf den Esstisch.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>Drei sind Früchte.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>Drei sind Möbel.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>Drei sind aus Metall.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>Drei sind Haustiere.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>In dreien kann man schlafen.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>Drei sind Pflanzen.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>Drei sind zum Naschen.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>Drei kann man essen.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>Mit dreien kann man fahren oder fliegen.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>Drei sind Werkzeuge.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>Drei sind Spielsachen.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>Drei sind oben am Himmel.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>Drei sind Gemüse.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>Drei gehören zum Geburtstag.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>Drei gehören an den Strand.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>Drei gehören ins Bad.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>Drei gehören zum Winter.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>Drei können fliegen.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>Drei kommen aus der Bäckerei.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>Drei fahren auf der Straße.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>Drei fressen Pflanzen.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>Drei machen Licht.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>Drei trägt man an den Füßen.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>Drei wachsen im Beet.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>Drei haben einen Panzer oder ein Haus.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>Drei haben vier Beine.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>Drei haben ein Fell.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>Drei haben Hufe.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>Drei haben Räder.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>Drei jagen andere Tiere.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>Drei legen Eier.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>Drei leben im Meer.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>Drei leben im Wald.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>Drei leben auf dem Bauernhof.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>Drei machen Musik.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>Drei brauchen Strom.</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>T-shirt</source>
        <translation>T-Shirt</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>Fernseher</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>Ameise</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>Rucksack</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>Fußball</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>Luftballon</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>Banane</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>Basketball</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>Badewanne</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>Bett</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>Biene</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>Glocke</translation>
    </message>
    <message>
        <source>bike</source>
        <translation>Fahrrad</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>Stiefel</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>Schüssel</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>Brot</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>Brokkoli</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>Burger</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>Bus</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>Kaktus</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>Torte</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>Kamel</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>Kerze</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>Bonbon</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>Kappe</translation>
    </message>
    <message>
        <source>car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>Karotte</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>Raupe</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>Stuhl</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>Käse</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>Kirschen</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>Küken</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>Huhn</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>Schokolade</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>Wecker</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>Wolke</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>Mantel</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>Kaffee</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>Keks</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>Kuh</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>Krebs</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>Malstift</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>Krokodil</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation>Gurke</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>Muffin</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>Dino</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>Delfin</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>Donut</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>Kleid</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>Trommel</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>Ei</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>Tanne</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>Feuerwehrauto</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>Flamingo</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>Flipflop</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>Blume</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>Pommes</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>Giraffe</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>Brille</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>Handschuhe</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>Ziege</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>Trauben</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>Gitarre</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>Hammer</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>Hut</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>Igel</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>Hubschrauber</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>Nilpferd</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>Hotdog</translation>
    </message>
    <message>
        <source>house</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>Qualle</translation>
    </message>
    <message>
        <source>juice</source>
        <translation>Saft</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>Känguru</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>Messer und Gabel</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>Marienkäfer</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>Zitrone</translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation>Glühbirne</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>Lutscher</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>Milch</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>Affe</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>Motorrad</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>Krake</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>palm tree</source>
        <translation>Palme</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>Papagei</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>Birne</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>Erbsen</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>Kuli</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>Bleistift</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>Klavier</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>Ananas</translation>
    </message>
    <message>
        <source>pizza</source>
        <translation>Pizza</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>Flugzeug</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>Kartoffel</translation>
    </message>
    <message>
        <source>present</source>
        <translation>Geschenk</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>Puzzle</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>Sandwich</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>Säge</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>Schal</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>Schere</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>Roller</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>Schraubenzieher</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>Robbe</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>Hai</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>Schaf</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>Muschel</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>Schuh</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>Schneeflocke</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>Schneemann</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>Seife</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>Socken</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>Sofa</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>Schraubenschlüssel</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>Spinne</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>Löffel</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>Eichhörnchen</translation>
    </message>
    <message>
        <source>star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>Erdbeere</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>Sonnenblume</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>Schwan</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>Teekanne</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>Teddy</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>Zelt</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>Tiger</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>Klo</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>Tomate</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>Zahnbürste</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>Taschenlampe</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>Traktor</translation>
    </message>
    <message>
        <source>train</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>Hose</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>Laster</translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation>Trompete</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>Tulpe</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>Schirm</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>Geige</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>Melone</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>Wal</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>Zebra</translation>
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
        <translation>Mama Wichtel</translation>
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
        <translation>Großartig!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hurra!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>Das war schlau!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Wunderbar!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Du hast es geschafft!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>Die Fühlprobe bekommt, wer das letzte Rätsel gelöst hat. Die anderen wählen eine Fühlkarte. Befühle sie 10 Sekunden, ohne hinzusehen, und errate sie: Dann gewinnst du ein Puzzleteil. Hat niemand das letzte Rätsel gelöst, wird die Fühlprobe wieder eingemischt.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>A4-Papier</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>Deck die Karte zu und nenne alles, was darauf ist.</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>Schneidet für jeden ein Gehirn aus und zerschneidet es in seine vier Teile.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>Kleb etwas auf, das sich so anfühlt.</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>Das ist %n-mal da.</numerusform>
            <numerusform>Das ist %n-mal da.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>Das ist zweimal da.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>Seht euch die zehn Fühlkarten eine halbe Minute an, befühlt sie und legt sie beiseite. Mischt die anderen Karten zu einem verdeckten Stapel. Wer am jüngsten ist, deckt die erste Karte auf.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>Karten drucken</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>Die Schnur des Tieres führt dorthin.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>Die Karten wurden als {file} gespeichert.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>Das Teil darüber füllt das Loch.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>Die Karten werden als PDF gespeichert. Druck sie beidseitig aus (an der langen Kante wenden).</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>Tausche zwei Karten einer Sorte gegen ein Teil für dein Gehirn-Puzzle. Du darfst höchstens vier Karten haben. Wer zuerst vier Teile hat, gewinnt.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>US-Letter-Papier</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>Wer die Antwort weiß, deckt die Karte mit der Hand zu, sagt die Antwort und deckt wieder auf. Richtig: Du behältst die Karte. Falsch: Sie wird abgelegt, und du setzt beim nächsten Rätsel aus.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>Eine neue Kartensorte! Das ist nur ein Beispiel.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Alles klar!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>Keine Beispiele mehr</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>Tippe jetzt deine Antwort an.</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>Drück den grünen Knopf und deck eine Karte auf.</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>Drück den grünen Knopf, wenn alle bereit sind.</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>Reib über die Karte. Welche ist es?</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>Reib über die Karten. Später musst du eine erfühlen.</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>Ihr anderen: Richtig? Drückt eure Taste kurz. Falsch? Drückt sie lang.</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>Je schneller du bist, desto mehr Punkte gibt es!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>Zwei Karten einer Sorte ergeben ein Puzzleteil. Wer vier Teile hat, gewinnt!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>Du weißt es? Drück deine Taste oder Pfote.</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>Du weißt es? Halte deine Taste gedrückt und sag es.</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>Die Fühlprobe bekommt, wer das letzte Rätsel gelöst hat. Die anderen wählen eine Fühlkarte. Reib 10 Sekunden darüber und errate sie, dann gewinnst du ein Puzzleteil.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>Knack deinen Rekord</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>Blaue Kreise sind deine linke Hand, orange Quadrate deine rechte. Die 1 ist der Daumen. Leg den Finger auf die Stelle, wie im Spiegel, und klatsch die Karte mit der anderen Hand ab.</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>Bau dein Gehirn-Puzzle</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>Folge der Schnur des Tieres mit den Augen. Was ist am anderen Ende?</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>Drück deine Taste oder deine Pfote. Die schnellste Pfote deckt die Karte zu. Wer das war, antwortet, ohne noch einmal hinzusehen.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>Hast du recht, behältst du die Karte. Du darfst höchstens vier haben. Liegst du falsch, setzt du beim nächsten Rätsel aus.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>Nur ein Bild gibt es doppelt. Welches?</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>Nur ein Teil passt genau ins Loch. Wähl das Bild unter diesem Teil.</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>Du weißt es? Klatsch ab!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>Schau dir die vier Dinge an. Klatsch ab und wähl dann alle vier aus dem Gedächtnis.</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>Tippe auf der Karte deine Antwort an. Die Karten werden nach und nach kniffliger, und jede gelöste macht dein Gehirn bunter.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>Richtig oder falsch?</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>Die Rückseite der Karte zeigt, was für ein Rätsel kommt. Wird sie aufgedeckt, schauen alle gleichzeitig hin.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>Es gibt zehn Karten. Eine richtige Antwort bringt 10 Punkte, schnelles Abklatschen bis zu 10 mehr.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>Drei Dinge gehören zusammen. Wähl das, was nicht dazugehört.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Deck eine Karte auf</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>Für zwei Karten einer Sorte gibt es ein Teil für dein Gehirn-Puzzle. Wer zuerst alle vier Teile hat, gewinnt.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>Welches Bild gibt es am häufigsten?</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>%n Puzzleteil</numerusform>
            <numerusform>%n Puzzleteile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>Nach 20 Sekunden könnt ihr eine Karte auslassen.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>Ein Paar! Dafür gibt es ein Puzzleteil.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>Gewonnene Fühlprobe</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Erst fragen</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>Schnell, bevor die Zeit um ist!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>Schon groß</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>Puzzleteile zum Sieg</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Spiel anpassen</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>Wählt eine Fühlkarte für {name}</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>Wähl eins der Bilder.</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>Kommt von selbst</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>Gilt doch</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>Gilt doch nicht</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>Hat {name} richtig geantwortet?</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>Mach es nach und klatsch die Karte mit der anderen Hand ab!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>Wartet nicht</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>Alle, mit eigener Karte</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>Profi</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>Um 0,{hundredths} s schneller!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>Höchstens vier Karten: Gib erst eine ab.</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>Vier: ganzes Spiel</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>Kommt zurück</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>Finger weg! {name}, was war es?</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>Vorsprung für die anderen</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>Taste halten und sagen</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>Macht {name} es genau so?</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>Sie gilt nur direkt nach einem gelösten Rätsel.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>Du weißt es? Drück deine Taste!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>Du weißt es? Halte deine Taste gedrückt!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>Wie im Spiegel</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Noch klein</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>Noch klein: ohne Uhr</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>Schaut euch die zehn Fühlkarten an und reibt darüber!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>Schau auf deine Karte. Du weißt es? Drück deine Taste!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Mehr Zeit</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>Danach: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>Nicht ganz!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>Nicht ganz, aber du verlierst nichts.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>Ein Puzzleteil gibt es nur für zwei Karten einer Sorte.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>Die Zeit ist um!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Eigene Karten</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>Tippe es auf der Karte an!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>Bereit? Drück auf die Karte!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>Richtig! {name} gewinnt ein Puzzleteil.</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>Richtig, {name}!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Setzt aus</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>Wer aussetzt, darf diesmal nicht abklatschen.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>Jemand anderes war schneller.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>Los!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>Bleibt draußen</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>Bild antippen</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>Das war zu knifflig.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>Die Lösung: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>Die Zeit läuft, sobald du darauf drückst.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>Gleich wird neu gemischt</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>Nächste Karte</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>Die anderen wählen eine Fühlkarte.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>Die anderen wählen die Fühlkarte.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>Die anderen sagen, ob es richtig war.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>Wer am schnellsten ist</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>Die Fühlkarte</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>Die üblichen Karten</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>Wer am jüngsten ist, deckt die erste Karte auf.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>Wer am jüngsten ist, fängt an.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>Lass dann deine Taste los.</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>Diese Fühlprobe kommt zurück in den Stapel.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>Die Zeit ist um. Seid ihr alle bereit?</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>Gleich schnell! Das Los entscheidet.</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>Zu früh! Diese Taste ist kurz gesperrt.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>Paare tauschen</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Karte aufdecken</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>Für zwei Karten einer Sorte gibt es ein Puzzleteil.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>Zwei: kurzes Spiel</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Sorten</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>Achtung…</translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>Wartet %n Sekunde</numerusform>
            <numerusform>Wartet %n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation>Wartet bei Führung</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>Wir decken auf</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>Wohin kommt dieser Finger? Tippe auf die Stelle.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Wer antwortet</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>Du warst schon dran. Jetzt kommen die anderen.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Am jüngsten</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Am jüngsten?</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>{name} hat gewählt: {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name} hat %n Puzzleteil</numerusform>
            <numerusform>{name} hat %n Puzzleteile</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>{name} hat fünf Karten und gibt eine ab.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>{name} befühlt die Karte…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>{name} setzt beim nächsten Rätsel aus.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>{name} war am schnellsten!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>{name}, fünf Karten! Gib eine ab.</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>{name}, lass den Finger dort!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, schau weg!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>{name}, reib über die dunkle Karte!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>{name}, sag die Antwort laut!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>{name}, deck die erste Karte auf!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>{name}, was ist das?</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>{name}, welcher Finger und wohin?</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>{name}, welche fünf?</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>{name}, welche vier?</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>{name}, welches Bild?</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>{name}, welche sechs?</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}, dein Schloss gibt den anderen einen Vorsprung.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>Behalte es oder drück den roten Knopf, um es noch einmal aufzunehmen.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>Es wurde kein Mikrofon gefunden. Schließ eins an oder erlaube es der App, und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>Es war nichts zu hören. Prüfe, ob ein Mikrofon an ist, und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>Drück den roten Knopf und sprich.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Say it now…</source>
        <translation>Sprich jetzt …</translation>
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
            <numerusform>%n Spieler gewinnt!</numerusform>
            <numerusform>%n Spieler gewinnen gemeinsam!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>Neuer Rekord, {name}!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>Gleichstand! Ihr teilt euch alle den ersten Platz.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Spieler ändern</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>Üb weiter, {name}!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>Neu in deinem Dorf: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>Platz {place}: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>Mit dem grünen Knopf spielst du noch einmal. Mit dem Haus kommst du zurück.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>Dein Rekord bisher: {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gewinnt!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>{one} und {other} gewinnen gemeinsam!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>Jemand anderes ist dran.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Das geht gerade nicht.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>Rekord: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>Spielt ein Spiel, dann stehen hier eure Pokale.</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Bestenliste</translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>Noch %n Schritt</numerusform>
            <numerusform>Noch %n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>Drück auf die Fühlmatte und dann auf ein Muster, und hör, ob beide gleich klingen.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>Lücke</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>Erwachsene fragen</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Große Schrift</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>Mehr Zeit</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>Lautstärke {level} von {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>Computer: leicht</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>Alle Plätze sind besetzt. Drück auf ein Gesicht, dann wird sein Platz frei.</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>Wer einen Haken hat, spielt mit. Drück auf ein Gesicht, um das zu ändern, oder auf den grünen Knopf, um anzufangen.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Für Erwachsene</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Computer: schwer</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Computer: mittel</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Mehr Optionen</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neu dabei</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>Los geht’s!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>{name} aus diesem Spiel nehmen</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>Den Computerspieler „{level}“ gibt es nicht. Zur Wahl stehen: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Wer spielt noch mit?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>Bei „{game}“ gibt es keine Computerspieler.</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>„{game}“ ist für {fewest} bis {most} Spieler.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name} spielt nicht mit</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} spielt mit</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>Vorlesen geht nicht, weil dieser Computer keine Stimme hat.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>Es spricht die eigene Stimme der App. Sie ist synthetisch.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>Es spricht die Stimme des Computers.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>Es spricht die Stimme von espeak-ng.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Es gibt keinen Ton, weil keine Lautsprecher oder Kopfhörer gefunden wurden.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>Es gibt keinen Ton, weil diesem Computer eine Audiobibliothek fehlt.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Dieser Computer hat keine Stimme für diese Sprache.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} Füge in den Spracheinstellungen des Computers eine hinzu oder installiere espeak-ng.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>%n Wort richtig</numerusform>
            <numerusform>%n Wörter richtig</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>Ein Fehlerwort kommt wieder, bis du es kannst.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Abdecken</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>Zuerst errätst du jedes Wort. Beim nächsten Mal: ansehen, abdecken, schreiben. Dann hörst du es und schreibst es. Fehlerwörter kommen wieder.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>Galgenmännchen mit Hilfe</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>Hören und schreiben</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>Hier ist das Wort. Schau es dir gut an.</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>Übungsart</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>Hör zu und schreib das Wort.</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>Schau dir das Wort an. Dann deck es ab.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Ansehen, abdecken, schreiben</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>Meine Lernwörter</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>Fast! Achte auf die Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>Noch nicht ganz. Schau auf die markierten Buchstaben.</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>Jetzt schreib das Wort.</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>Wort zeigen</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>Das war das letzte Wort!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>Welche Buchstaben sind im Wort?</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>Wort {number} von {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Schreib zuerst das Wort.</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>Ja, so schreibt man es!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>Jetzt ist alles gespeichert.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>Noch nicht gespeichert: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>In {folder} lässt sich nichts speichern ({cause}). Ihr könnt weiterspielen.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Ohne Speichern beenden?</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>Beenden und verwerfen</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>Bleiben, weiter versuchen</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>Die Datei {file} lässt sich nicht lesen ({cause}) und bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>Die Datei {file} stammt aus einer neueren Version von Pixie Parlour und bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>Die Datei {file} war beschädigt. Darum wurde ihre letzte heile Kopie geöffnet.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>Die Datei {file} war beschädigt. Sie liegt jetzt in {folder}.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>Spieler und Punkte</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>das Üben der Lernwörter</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>der Computer erlaubt es nicht</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>die Datei lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>die Datei stammt von einem neueren Pixie Parlour</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>das Spiel</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>Wortlisten</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>Tiere</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Zu Hause</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Wiewörter</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>Tunwörter</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Essen und Trinken</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natur</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>Mensch und Körper</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>Orte und Reisen</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>Spiel und Musik</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Schule</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Kleidung</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>Bonbon</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>Kuh</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>Fußabdruck</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>Erdbeere</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>Tennisball</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>Handtuch</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>Schildkröte</translation>
    </message>
</context>
<context>
    <name>village</name>
    <message>
        <source>Acorn house</source>
        <translation>Eichelhaus</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>Apfelbaum</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Bäckerei</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Biene</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>Glockenblumen</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>Stiefelhaus</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Lagerfeuer</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Karotten</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Karren</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Schloss</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>Kirschbaum</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Wolke</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Pusteblume</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Reh</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Tanne</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Springbrunnen</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>Mützenbaum</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Igel</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Huhn</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>Heißluftballon</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>Puzzleturm</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Marienkäfer</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>Buchstabenwürfel</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Karussell</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Pilze</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>Mein Dorf</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Picknick</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>Stups die Dinge an und schieb sie herum. Jedes Spiel bringt etwas Neues.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Teich</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>Kürbishaus</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Schule</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Wippe</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Schaf</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Rutsche</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Eichhörnchen</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>Erdbeeren</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Sonnenblume</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Schaukel</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>Teekannenhaus</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Fernrohr</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Zelt</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>Die Pfeiltasten bewegen es. Mit der Eingabetaste setzt du es ab.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>Pilzhaus</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Baumhaus</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>Baumstumpfhaus</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Tulpen</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Einhorn</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Brunnen</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>Wiesenblume</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>{name}, das ist dein Dorf!</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Game</source>
        <comment>a menu</comment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Im Dock ablegen</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Noch einmal sagen</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ton an oder aus</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>{game} – Pixie Parlour</source>
        <translation>{game} – Pixie Parlour</translation>
    </message>
</context>
</TS>
