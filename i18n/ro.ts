<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ro">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>Despre</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>Codul sursă se află lângă fișierul descărcat, în pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licențe</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>Creat cu Python, Qt for Python și Pillow.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Deschide dosarul cu date</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>Imagini: Fluent Emoji, de la Microsoft. Font: Andika, de la SIL International.</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>Pixie Parlour {version} este software liber (GPL 3 sau ulterior).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>Ortografie: Hunspell, cu dicționare ale autorilor numiți la Licențe.</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>Datele familiei sunt în {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>Traducerile și cuvintele incluse au fost scrise de un model lingvistic.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>Vocile sunt sintetice: Kokoro, SVOX Pico și RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>Frecvența cuvintelor: wordfreq, de Robyn Speer. Filtru de cuvinte: lista Shutterstock.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>Urs</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Puișor</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Vulpe</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Broscuță</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Șoricel</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Bufniță</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Iepuraș</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>bărbia</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>fruntea</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>obrazul stâng</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>urechea stângă</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>degetul mic stâng</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>mijlociul stâng</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>arătătorul stâng</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>inelarul stâng</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>umărul stâng</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>degetul mare stâng</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>nasul</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>obrazul drept</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>urechea dreaptă</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>degetul mic drept</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>mijlociul drept</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>arătătorul drept</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>inelarul drept</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>umărul drept</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>degetul mare drept</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>creștetul</translation>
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
        <translation>Înapoi</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Închide</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gata</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Acasă</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Înainte</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>Nu, păstrează</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>Apasă butonul verde ca să joci mai departe.</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>Coordonare</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>Caută perechea</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecvență</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirint</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logică</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memorie</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>Intrusul</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>Ține-le minte pe toate patru!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>Ține-le minte pe toate!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>Pipăie cartea. Ce este?</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>Provocare</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>Ce e la capătul sforii animalului?</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>Ce vezi de cele mai multe ori?</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>Ce deget pui și unde?</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>Care nu se potrivește?</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>Ce apare de două ori?</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>Ce piesă umple golul?</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>adaugă o listă dintr-un fișier text, Word, PDF, de calcul tabelar sau cu fișe</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>implicit, formatul folosit în țară</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>comenzi</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>pentru --game: Ana,Ben,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>pentru --game: aceeași împărțire de fiecare dată</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>pentru fiecare rând din stdin: ok, unknown sau unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>pentru fiecare rând din stdin: cuvintele la care s-ar putea referi</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>pentru fiecare cuvânt din stdin: câte greșeli face calculatorul la nivelul greu</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>pentru suportul lung, cu spații, cratime și apostrofuri</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>de la 1; 0 ia toate coloanele</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>începe direct un joc nou: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>conține toate datele utilizatorului</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>păstrează câte o listă pentru fiecare săptămână</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>pune jucătorii virtuali să joace și afișează scorul ca JSON</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>afișează, verifică, ghicește sau importă cuvinte pentru Spânzurătoarea</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>încarcă toate resursele și desenează fiecare joc în afara ecranului</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>afișează cuvintele incluse</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>afișează cuvintele, fără să le păstreze</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>limba pentru această rulare: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>scrie într-un PDF un pachet nou pentru Cursa isteților, cu răspunsuri</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>scrie într-un fișier WAV ce ar rosti aplicația</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>--games cere un număr de la 1 la {most}.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>--players și --seed au nevoie de --game.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>Fiecare nume din --players trebuie să aibă lungimea între 1 și {most}.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>Pixie Parlour nu poate porni ({cause}). O reinstalare ar putea ajuta.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>Pixie Parlour rulează deja.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>Textul e prea lung pentru a fi rostit. Limita de caractere: {most}.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>Aplicația nu are o înregistrare pentru acest text și nu a găsit altă voce. Instalează espeak-ng.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>Comanda nu a fost înțeleasă ({details}). Încearcă --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Nu există un ecran pe care să se deschidă fereastra.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>Nu există jocul „{given}”. Alege dintre: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>Nu există limba „{given}”. Alege dintre: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>Nu e nimic de rostit: scrie câteva cuvinte.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>simulate acceptă doar jucători virtuali, cum ar fi bot:easy.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>{path} este un fișier, iar --data-dir cere un dosar.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>%n medalie de bronz</numerusform>
            <numerusform>%n medalii de bronz</numerusform>
            <numerusform>%n de medalii de bronz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>%n carte rezolvată</numerusform>
            <numerusform>%n cărți rezolvate</numerusform>
            <numerusform>%n de cărți rezolvate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n medalie de aur</numerusform>
            <numerusform>%n medalii de aur</numerusform>
            <numerusform>%n de medalii de aur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>%n medalie de argint</numerusform>
            <numerusform>%n medalii de argint</numerusform>
            <numerusform>%n de medalii de argint</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>Medalie de bronz!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>Medalie de aur!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>Medalie de argint!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>Fiecare enigmă rezolvată îți colorează creierul.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>Apasă butonul verde ca să joci.</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Întrece o fantomă</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>Fantoma are %n punct.</numerusform>
            <numerusform>Fantoma are %n puncte.</numerusform>
            <numerusform>Fantoma are %n de puncte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>Fantoma {name} are %n punct.</numerusform>
            <numerusform>Fantoma {name} are %n puncte.</numerusform>
            <numerusform>Fantoma {name} are %n de puncte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>De data asta, fantoma a fost în față.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>Enigmele de azi</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Ai întrecut fantoma!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>Ai terminat enigmele de azi. Mâine te așteaptă altă medalie.</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>nivelul {level}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} din {total}</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>A hat did not fit, and you kept trying.</source>
        <translation>O scufie nu s-a potrivit, dar nu te-ai lăsat.</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>Toți spiridușii au ajuns acasă înaintea lunii!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>Nimeni nu ți-a ghicit cuvântul: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>Luna e sus, iar spiridușii vă mulțumesc!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>Te-ai descurcat bine la jocul: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>Ai luat o stea la fiecare joc pe care l-ai jucat.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>Ai potrivit %n scufie.</numerusform>
            <numerusform>Ai potrivit %n scufii la rând.</numerusform>
            <numerusform>Ai potrivit %n de scufii la rând.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>Ai ghicit %n literă.</numerusform>
            <numerusform>Ai ghicit %n litere.</numerusform>
            <numerusform>Ai ghicit %n de litere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>Ai rezolvat %n carte.</numerusform>
            <numerusform>Ai rezolvat %n cărți.</numerusform>
            <numerusform>Ai rezolvat %n de cărți.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>Ai nimerit toate cuvintele din prima.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>Ai intrat și tu în joc.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>Ai recunoscut o carte doar pipăind-o.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>Nu ai greșit nicio scufie.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>Ai jucat până la capăt.</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>Ai rezolvat enigma: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>Ai schimbat două scufii între ele și ai avut dreptate.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>Ai mai încercat o dată și ai reușit: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>Ai avut curaj și ai încercat.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>Ai descoperit cuvântul: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>Ai dat cel mai rapid răspuns corect.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>Datorită ție, {pixie} are scufia potrivită.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>Toate fișierele</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>Ce încurcătură!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>Cursa isteților</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Enigmele zilei</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Spânzurătoarea</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Antrenament</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Ortografie</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>Trei jocuri de masă pentru toată familia</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>Apasă aceste cifre, apoi bifa:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>opt</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinci</translation>
    </message>
    <message>
        <source>four</source>
        <translation>patru</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nouă</translation>
    </message>
    <message>
        <source>one</source>
        <translation>unu</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>șapte</translation>
    </message>
    <message>
        <source>six</source>
        <translation>șase</translation>
    </message>
    <message>
        <source>three</source>
        <translation>trei</translation>
    </message>
    <message>
        <source>two</source>
        <translation>doi</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>First time? A hand can show you what to do.</source>
        <translation>Joci prima oară? O mânuță îți poate arăta ce să faci.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>Arată-mi o tură</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>Nu-mi mai arăta</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>Știm să jucăm</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>%n punct</numerusform>
            <numerusform>%n puncte</numerusform>
            <numerusform>%n de puncte</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>O imagine</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>O imagine a cuvântului</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>Cuvântul trebuie să aibă măcar %n literă.</numerusform>
            <numerusform>Cuvântul trebuie să aibă măcar %n litere.</numerusform>
            <numerusform>Cuvântul trebuie să aibă măcar %n de litere.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>De toate</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>Mereu calculatorul</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>Întreabă „E corect?”</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>Mai bine o literă</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>Încearcă literele pe rând.</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Litere mari</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>Acoperă literele</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>{name} a scris corect cuvântul?</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>Fiecare echipă are nevoie de măcar un jucător.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>Fiecare pentru sine</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Se uită doar {name}! Ceilalți, închideți ochii!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Toți, pe rând</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>Întâi apasă butonul verde, când nu se uită nimeni.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Primele cuvinte</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>Din listă</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>Din partea cealaltă se citește normal.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>Ascultă cuvântul</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>Începe?</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>Începe</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>Nivelul cuvintelor</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>Știu cuvântul!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>E corect?</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>Se scrie „{word}”, dar un simplu accent nu e o greșeală.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Lasă-l așa</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Limba cuvintelor</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>Lungimea cuvintelor</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>Vreau să-l schimb</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>Litere sau imagini</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>Cuvinte mai lungi</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>Scris greșit! {name} câștigă runda.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>Scris greșit: un punct pentru {name}</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>Greșeli până pierzi</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>Greșeli: {step} din {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>Aproape! În dicționar are alte accente.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Runda următoare</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Fără indiciu</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>{name}, nu trage cu ochiul!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>Nu, nu este {word}.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Nu se uită nimeni</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>Puncte pentru victorie</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>Alege o imagine</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagine</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Imaginea {number}</translation>
    </message>
    <message>
        <source>Play it in this language: {language}</source>
        <translation>Joacă-l în limba: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>Joacă cu litere</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>Joacă cu imagini</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>Gata!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>Reține cuvântul</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>Arată literele</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>Arată sugestiile</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Litere mici</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>Scrie tot cuvântul. Dacă nu e bun, ai o greșeală în plus.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>Scris corect: un punct pentru {name}</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>Omuleț</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Sugestia {number}</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Leagăn</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Echipă</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>Echipe sau individual</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>E un cuvânt rar sau un nume. Te gândeai la unul de aici?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>E un cuvânt rar sau un nume. Poate te gândeai la: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>A fost ultimul punct!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>Ăsta e!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>Stegulețele</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>Steluțele</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>Indiciul calculatorului</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>Cuvintele calculatorului</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>Nu e în dicționar. E cumva unul de aici?</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>Nu e în dicționar. Poate te gândeai la: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>Cuvântul nu e în dicționar.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>Cuvântul e în dicționar.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>Pe suport încape cel mult %n literă.</numerusform>
            <numerusform>Pe suport încap cel mult %n litere.</numerusform>
            <numerusform>Pe suport încap cel mult %n de litere.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>Tema sau indiciul din listă</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>Cuvântul are %n literă.</numerusform>
            <numerusform>Cuvântul are %n litere.</numerusform>
            <numerusform>Cuvântul are %n de litere.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>Cuvântul trebuia să fie în limba: {language}. Este corect în altă limbă: {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>Limba cuvântului: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Tema: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>Acest calculator nu are corector ortografic, așa că se folosește doar vocabularul inclus.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>E unul dintre cuvintele familiei tale.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>Cuvântul e într-una dintre listele tale.</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>Jetonul {number}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Jetoane</translation>
    </message>
    <message>
        <source>To suit the computer player</source>
        <comment>an easy computer player hides easy words</comment>
        <translation>După jucătorul virtual</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>Cuvinte grele</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Două echipe</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Anulează</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>Până la 24, cu spații</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>Până la 8 litere</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>Cât scrii cuvântul secret</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>Cine ascunde cuvintele</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>Cuvântul {number}</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>a ascuns cuvântul</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>ghicește</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>Litera {letter} a fost deja încercată. Nu pierzi nimic.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>Litera {letter} e în cuvânt</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>Litera {letter} nu e în cuvânt</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>{name} și echipa, închideți ochii!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>{name} a ghicit cuvântul!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name} are %n punct</numerusform>
            <numerusform>{name} are %n puncte</numerusform>
            <numerusform>{name} are %n de puncte</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>{name} ghicește…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>{name} se gândește la un cuvânt…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>{name} câștigă runda!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, închide ochii!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>{name}, alege o literă!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>{name}, alege o imagine secretă!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>{name}, scrie cuvântul tău secret</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>{name}, care e cuvântul?</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>Cuvântul {word} a fost deja încercat. Nu pierzi nimic.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>Ghicește cuvântul cu puține greșeli și câștigi un punct!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>Știi tot cuvântul? Apasă aici.</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>Sau alege o imagine, și cuvântul se scrie singur.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>Apasă aici pentru runda următoare.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Apasă aici când ceilalți nu se uită.</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>Apasă aici și alege o imagine secretă.</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>Apasă sau tastează o literă care ar putea fi în cuvânt.</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>Apasă sau tastează literele unui cuvânt secret.</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>Apoi apasă aici ca să ascunzi cuvântul.</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>Ce e în imagine? Apasă o literă care ar putea fi în cuvânt.</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>O rundă câștigată aduce un punct, apoi schimbați rolurile. Dacă s-a scris greșit cuvântul, punctul merge la cine ghicește. Câștigă cine adună mai întâi toate punctele.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>Litera lipsește? E o greșeală</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>Încearcă o literă</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>Fiecare greșeală adaugă ceva la desen. Când desenul e gata, cine a ascuns cuvântul câștigă runda.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>Ghicește cuvântul, dintr-odată sau literă cu literă, și câștigi runda. Dacă nu e cuvântul bun, ai o greșeală în plus.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>Ascunde un cuvânt</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>Dacă e în cuvânt, se întorc toate jetoanele cu acea literă. Dacă repeți o literă, nu pierzi nimic.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>Știi cuvântul? Spune-l!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>Cineva scrie un cuvânt de {fewest} până la {most} litere, iar ceilalți nu se uită. Jetoanele se așază invers, ca să poată fi citite din partea cealaltă.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>PITIC</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>Adună puncte</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>Cu scufia potrivită câștigi spiridușul. Învinge cine are cei mai mulți!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>Caută spiridușul cu același model și pune-i scufia.</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>Du toți spiridușii acasă până nu ajunge luna sus!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>Seamănă cu modelul acestui spiriduș?</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>Nu e la fel? Pune scufiile la loc.</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>Nu e la fel? Mai încearcă un spiriduș.</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>Freacă aici ca să pipăi înăuntrul scufiei.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Apasă aici când ceilalți nu se uită.</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>Scufiile s-au încurcat! Apasă pe una ca s-o ridici.</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>E la fel? Pune-i scufia spiridușului.</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>Aici simți tot prima scufie.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>Se potrivește?</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>Ajutați-vă între voi sau joacă doar tu. Dacă într-o tură nu ajunge niciun spiriduș acasă, luna urcă puțin. Duceți-i pe toți acasă până nu ajunge sus!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>Dacă simți modelul de pe capul spiridușului, pune-i scufia. Ai nimerit? Păstrezi scufia și spiridușul. Ai greșit? Scufia merge la loc.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>Dacă nu, mai încearcă un spiriduș</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>Ridică o scufie și pipăie-o</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>Când îți vine rândul, ridică orice scufie. Freacă pe covorașul întunecat ca să simți ce e înăuntru. Ceilalți nu trag cu ochiul!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Jucăm împreună</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>Pune a doua scufie pe iarbă. Dacă scufia ta i se potrivește acelui spiriduș, îl câștigi cu tot cu ea, iar cea de pe iarbă merge la primul. Dacă nu, ambele scufii merg la loc.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>Varianta ușoară</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Câștigă cine are cei mai mulți spiriduși</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>Spiridușii și-au încurcat scufiile. Fiecare are pe cap modelul lui, și o singură scufie are înăuntru același model.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>Spiridușii au capul gol, iar scufiile stau pe iarbă. Pipăie o scufie, uită-te la spiriduși și dă-i-o unuia. Dacă ai nimerit, îl câștigi cu tot cu scufie.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>Apoi vine rândul altcuiva. Ține minte ce ai văzut! Jocul se termină când fiecare spiriduș are scufia lui.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>Ce încurcătură!</translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>%n spiriduș</numerusform>
            <numerusform>%n spiriduși</numerusform>
            <numerusform>%n de spiriduși</numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation>Deget gros: mai ușor</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>Alege alt spiriduș ca să-i scoți scufia.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clasică</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>Se potrivește?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Ușoară</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>Fiecare spiriduș are scufia lui!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Se uită doar {name}! Ceilalți, închideți ochii!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>Covoraș de pipăit</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>Caută spiridușul căruia i se potrivește scufia din mâna ta.</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Degetul</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>Începe?</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Începe</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>Scufia {number}</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>Dacă se potrivește, trage scufia pe acest spiriduș.</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>Se potrivește!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>Se potrivește! {name} câștigă spiridușul.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>Se potrivește! {pixie} poate merge acasă.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>Întâi ridică o scufie.</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>Ridică o scufie ca s-o pipăi</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>Mai ridică o scufie înainte să renunți.</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>Nu, pune-le la loc</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>Nu, alt spiriduș</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Nu se uită nimeni</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>Of, nu e scufia potrivită.</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>Doar două scufii într-o tură!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>Hopa, m-am răzgândit</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>Nu vă uitați!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>Spiriduși</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>Freacă și pipăie scufia</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>Pipăit în secret</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>Sari peste poveste</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>Scufia aceea așteaptă pe iarbă. N-o pipăie nimeni.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>Poți pune scufia doar unui spiriduș cu capul gol.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>Scufia de pe iarbă</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>Scufia ridicată</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>Luna mai are %n pas</numerusform>
            <numerusform>Luna mai are %n pași</numerusform>
            <numerusform>Luna mai are %n de pași</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>Luna e sus. Mama Spiridușă împarte ultimele scufii.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Cei mai mulți spiriduși</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>Ceilalți nu se uită</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>Modelul pe care îl are {pixie}</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>Acolo nu e nicio scufie de ridicat.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>E ultimul spiriduș, deci sigur se potrivește!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>Deget subțire: mai greu</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>Împreună, înaintea lunii</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>Deget obișnuit</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Varianta</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>Așteaptă să închidă ceilalți ochii</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>Așteaptă să închidă ceilalți ochii.</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>Uite ce scufie e la rând</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>Ține minte modelele spiridușilor</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Cum jucăm</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>Vâj! Scufiile s-au încurcat. Ce-o să zică Mama Spiridușă?</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>A cui este?</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>Ai spus deja că nu e a acestui spiriduș.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>E rândul tău</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>{name} nu a nimerit scufia.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name} are %n spiriduș</numerusform>
            <numerusform>{name} are %n spiriduși</numerusform>
            <numerusform>{name} are %n de spiriduși</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>{name} alege o scufie…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>{name} pipăie scufia…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>{name}, dar aici se potrivește?</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>{name}, e scufia acestui spiriduș?</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>{name}, ridică o scufie!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>{name}, a cui e scufia?</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>Încă %n zi</numerusform>
            <numerusform>Încă %n zile</numerusform>
            <numerusform>Încă %n de zile</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>Jucătorii și listele de cuvinte pe care le ștergi așteaptă aici 30 de zile.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>Vârsta, care stabilește celelalte ajutoare</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>Schimbările se aplică de la cartea următoare.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>Timp de 30 de zile, poți recupera din Setări jucătorul și scorurile sale.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Ajutoare</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Fără alegere</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>Nu mai e loc în familie. Șterge întâi alt jucător.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>Vocea citește textele</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>Creierul meu</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>Alege un joc!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>Apasă pe chipul tău sau alege un joc!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} jucători</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>{name} va juca cu tine.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>{name}, ce ne jucăm?</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>Nesigur: „{entry}”, luat drept: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>Păstrat, deși nu e în dicționar: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>Nu s-a găsit niciun cuvânt.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>S-a omis „{entry}”: {reason}</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>Unele cuvinte sunt în altă limbă: {language}. Pentru ele, folosește --lang {code}.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>Fișierul JSON este deteriorat sau incomplet.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>Fișierul KVTML este deteriorat sau incomplet.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>Acest PDF este o scanare sau o imagine și nu conține text. Tastează tu cuvintele.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>PDF-ul este prea lung. Limita de pagini: {most}.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>Fișierul este deteriorat, incomplet sau protejat cu parolă.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>Fișierul este comprimat și, odată desfăcut, are peste {most} MB de text. Copiază cuvintele și lipește-le aici.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>Este un fișier Office vechi sau protejat. Salvează-l ca docx sau xlsx, fără parolă.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>E prea mare pentru o listă de cuvinte. Limita este de {most} MB.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>Acest tip de fișier nu poate fi citit. Copiază cuvintele și lipește-le aici.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>Lista este prea lungă. Limita de rânduri: {most}.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>Fișierul {file} nu poate fi citit ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>Fișierul {file} nu poate fi scris ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>Lista nu poate fi salvată în {folder} ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>Nu există coloana {column}. Ultima este {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>Nu există fișierul {file}.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>Cu --split, fiecare devine o listă separată: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>indiciu</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>indiciu fără cuvânt</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>etichetă sau total</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>titlu sau antet</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>cuvânt</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>în altă coloană</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>omis</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>litere din alt alfabet</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>peste %n literă</numerusform>
            <numerusform>peste %n litere</numerusform>
            <numerusform>peste %n de litere</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>nu e în dicționar</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>nu are doar litere</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>o singură literă</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>parte dintr-un mesaj</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>se repetă</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} este un dosar. Alege un fișier.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>Pipăie scufiile spiridușilor, pune lăbuța pe cărțile cu enigme și ghicește cuvântul. Cei mici și cei mari se joacă împreună la un singur calculator, în limba lor.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>Pixie Parlour rulează. Închide aplicația, apoi încearcă din nou.</translation>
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
        <translation>Literă mare</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>Cratimă</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Alt cuvânt</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Șterge</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spațiu</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>Toate tastele merg împreună!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>Alege o literă, o cifră sau un semn.</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>Țineți cu toții tastele apăsate deodată. Sau apăsați pe o tastă ca s-o schimbați.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>Apasă lung</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>Dacă ați apăsat cu toții, tastatura blochează tastele însemnate cu X.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>Tastele jucătorilor</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>Tasta aceea e a altcuiva.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>Apasă scurt</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>Apasă scurt tasta ca să muți, lung ca să alegi</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>Acest gamepad e pentru {name}.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>Încearcă alte taste</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>{name}, apasă noua ta tastă sau un buton de pe gamepad.</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>Spațiul și cratima au nevoie de câte o literă de fiecare parte.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>Doar litere: nu există jetoane cu cifre.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>Doar litere: nu există jeton pentru „{sign}”.</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>Un singur cuvânt: nu există jeton pentru spațiu.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>„{letter}” nu e în alfabetul acestei limbi.</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>%n listă separată</numerusform>
            <numerusform>%n liste separate</numerusform>
            <numerusform>%n de liste separate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n cuvânt</numerusform>
            <numerusform>%n cuvinte</numerusform>
            <numerusform>%n de cuvinte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>%n cuvânt preluat</numerusform>
            <numerusform>%n cuvinte preluate</numerusform>
            <numerusform>%n de cuvinte preluate</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>Fișă de tipărit</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>Adaugă un jucător pe ecranul de start, ca să i se păstreze progresul.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>Adaugă cuvintele de învățat săptămâna aceasta, iar copilul le va putea exersa. Poți și să tragi un fișier în această fereastră.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>Toate într-o listă</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>În lucru</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>Schimbă coloana {number}</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>Schimbă acest rând</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>Verifică lista</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>Închide întâi acest panou, apoi trage fișierul.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Șterge</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>Nesigure: {count}</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>Modifică lista</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportă</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>Cuvintele familiei</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>Timp de 30 de zile, o poți recupera din Setări.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>Uită „{word}”</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Continuă lista</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Cum a mers</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Știut</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>Știute: {known} din {count}. Încă greșite: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>Lasă-l deoparte</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>Lista {number}</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Alte coloane</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>Numele listei</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>Încă neexersat</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>Lista nu e încă salvată</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>Câte un cuvânt pe rând sau cu virgule. Poate urma un indiciu: pisică = toarce</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Deschide un fișier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Lipește</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>Joacă Spânzurătoarea</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Exersează</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>Repetă ce ai greșit</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>Apasă pe un cuvânt ca să-l înregistrezi.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>Apasă pe orice ca să devină cuvânt, indiciu sau să fie omis.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>Se citește lista: {percent} din 100</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Se citește lista…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>Înregistrează cuvintele</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>Redenumește sau modifică</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvează</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Salvează și joacă</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>Încă greșite</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>Lista nu s-a putut salva încă. Lasă aplicația deschisă: va încerca din nou.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>Lista a fost salvată ca {file}.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>Celelalte devin indiciile lor.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>Fișa a fost salvată ca {file}.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>Lista se va șterge definitiv.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>Scrie sau lipește</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>Când spui că un cuvânt e scris corect, de pildă numele cățelului, el se păstrează aici. Apasă pe unul ca să fie uitat.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>Ce cuvinte trebuie scrise?</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Liste de cuvinte</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>Cuvintele tale se adaugă la „Liste de cuvinte”.</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>indiciu pentru: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>nesigur</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>luat drept: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. Pasul următor: {step}</translation>
    </message>
    <message>
        <source>{standing}. Written as: {spellings}</source>
        <translation>{standing}. A fost scris: {spellings}</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one with the same players takes its place.</source>
        <translation>Mai e un joc pe masă. Unul nou, cu aceiași jucători, îi va lua locul.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>Limbi disponibile</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuă</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cum se joacă</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Joc nou</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Setări</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Sunet oprit</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Sunet pornit</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>Aici e nevoie de un om mare</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>Hopa, spiridușii au scăpat ceva! Jocul tău e în siguranță: apasă Continuă.</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>Ceva din {folder} a împiedicat pornirea, așa că jucătorii și setările rămân neatinse.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n stea</numerusform>
            <numerusform>%n stele</numerusform>
            <numerusform>%n de stele</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>Numără stelele</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Seara jocurilor</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>Jocul {number} din {count}: {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jocuri</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>Noapte bună, {name}!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Cât durează</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>Mult: cam 15 minute pe joc</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>Potrivit: cam 10 minute pe joc</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>Urmează: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>Nimeni nu primește stele pentru el.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>Niciun joc ales nu are loc pentru atâția jucători.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>Jucați toate jocurile, pe rând. Primești o stea pentru că joci și încă una pentru fiecare jucător întrecut. Câștigă cine are cele mai multe stele.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>Puțin: cam 5 minute pe joc</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Sari peste joc</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>Cineva merge la culcare</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>Stelele de până acum</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>Își păstrează stelele, iar ceilalți joacă mai departe.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>Își păstrează stelele. Ceilalți iau jocul acesta de la capăt.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>Cine merge la culcare?</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Junior</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Junior?</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Off</source>
        <translation>Nu</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Da</translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>A gamepad has been unplugged.</source>
        <translation>S-a deconectat un gamepad.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Pleacă de la masă</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauză</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuă</translation>
    </message>
    <message>
        <source>Your game is saved after every move.</source>
        <translation>Jocul se salvează după fiecare mutare.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>Prichindel: încă nu citesc</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>Învăț să citesc</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adaugă</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>Mare</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>Modifică jucătorul</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>Cât de mare ești?</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>Limba mea</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>Fără poză</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imagini</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>Înregistrează numele</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Șterge</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>Limba familiei</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Scrie-ți numele</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Pune o poză</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Cine ești?</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>Mai aproape</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Mai departe</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>Așază fața în cerc</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>Poza nu poate fi salvată în {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>Poza. Trage-o sau mut-o cu tastele săgeți.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>{file} nu este o imagine care poate fi citită. Încearcă un JPEG sau un PNG.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>Fișierul {file} e prea mare. Limita este de {megabytes} MB sau {pixels} MP.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>Trei sunt animale.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>Trei sunt animale sălbatice mari.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>Trei sunt păsări.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>Trei sunt gâze.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>Trei sunt haine.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>Trei sunt băuturi.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>Trei sunt de la fast-food.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>Trei sunt aparate de zbor.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>Trei sunt pentru desen și pictură.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>Trei se folosesc când pui masa.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>Trei sunt fructe.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>Trei sunt piese de mobilă.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>Trei sunt din metal.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>Trei sunt animale de companie.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>Trei sunt locuri în care poți dormi.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>Trei sunt plante.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>Trei sunt dulciuri.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>Trei se mănâncă.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>Cu trei te poți plimba.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>Trei sunt unelte.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>Trei sunt jucării.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>Trei sunt sus, pe cer.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>Trei sunt legume.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>Trei se găsesc la o zi de naștere.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>Trei se găsesc la plajă.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>Trei se găsesc în baie.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>Trei țin de iarnă.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>Trei pot zbura.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>Trei vin de la brutărie.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>Trei merg pe șosea.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>Trei mănâncă plante.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>Trei dau lumină.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>Trei se poartă în picioare.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>Trei cresc aproape de pământ.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>Trei au cochilie sau carapace.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>Trei au patru picioare.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>Trei au blană.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>Trei au copite.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>Trei au roți.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>Trei vânează alte animale.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>Trei fac ouă.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>Trei trăiesc în mare.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>Trei trăiesc în pădure.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>Trei trăiesc la fermă.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>Trei fac muzică.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>Trei au nevoie de curent.</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>T-shirt</source>
        <translation>tricou</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>televizor</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>furnică</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>măr</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>ghiozdan</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>minge</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>balon</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banană</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>minge de baschet</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>cadă</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>urs</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>pat</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>albină</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>clopoțel</translation>
    </message>
    <message>
        <source>bike</source>
        <translation>bicicletă</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>barcă</translation>
    </message>
    <message>
        <source>book</source>
        <translation>carte</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>cizmă</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>castron</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>pâine</translation>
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
        <translation>autobuz</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>fluture</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>cactus</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>tort</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>cămilă</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>lumânare</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>bomboană</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>șapcă</translation>
    </message>
    <message>
        <source>car</source>
        <translation>mașină</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>morcov</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>castel</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>pisică</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>omidă</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>scaun</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>cașcaval</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>cireșe</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>puișor</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>cocoș</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>ciocolată</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>ceas</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>nor</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>palton</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>cafea</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>calculator</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>biscuit</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>porumb</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vacă</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>crab</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>creion cerat</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>crocodil</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>coroană</translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation>castravete</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>brioșă</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinozaur</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>câine</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>delfin</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>gogoașă</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>rochie</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tobă</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>rață</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>ou</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefant</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>brad</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>foc</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>mașină de pompieri</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>pește</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>flamingo</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>șlap</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>floare</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>vulpe</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>cartofi prăjiți</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>broască</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>girafă</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>ochelari</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>mănuși</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>capră</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>struguri</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>chitară</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>ciocan</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>pălărie</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>inimă</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>arici</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>elicopter</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>hipopotam</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>cal</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>hotdog</translation>
    </message>
    <message>
        <source>house</source>
        <translation>casă</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>înghețată</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>meduză</translation>
    </message>
    <message>
        <source>juice</source>
        <translation>suc</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>cangur</translation>
    </message>
    <message>
        <source>key</source>
        <translation>cheie</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>zmeu</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>cuțit și furculiță</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>buburuză</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>frunză</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>lămâie</translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation>bec</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>leu</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>acadea</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>lapte</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>maimuță</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>lună</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>motocicletă</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>șoarece</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>ciupercă</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>caracatiță</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>portocală</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>bufniță</translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation>pensulă</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>acuarele</translation>
    </message>
    <message>
        <source>palm tree</source>
        <translation>palmier</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>papagal</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>pară</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>mazăre</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>pix</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>creion</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>pinguin</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>telefon</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>pian</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>porc</translation>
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
        <translation>avion</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>cartof</translation>
    </message>
    <message>
        <source>present</source>
        <translation>cadou</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>puzzle</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>iepure</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>curcubeu</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>rachetă</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>trandafir</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>sandviș</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>ferăstrău</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>fular</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>foarfecă</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>trotinetă</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>șurubelniță</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>focă</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>rechin</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>oaie</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>scoică</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>vapor</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>pantof</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>melc</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>șarpe</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>fulg de nea</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>om de zăpadă</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>săpun</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>șosete</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>canapea</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>cheie fixă</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>păianjen</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>lingură</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>veveriță</translation>
    </message>
    <message>
        <source>star</source>
        <translation>stea</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>căpșună</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>soare</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>floarea-soarelui</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>lebădă</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>ceainic</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>ursuleț</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>cort</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>tigru</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>toaletă</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>roșie</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>periuță de dinți</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>lanternă</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>tractor</translation>
    </message>
    <message>
        <source>train</source>
        <translation>tren</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>copac</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>pantaloni</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>camion</translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation>trompetă</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>lalea</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>țestoasă</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>umbrelă</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>vioară</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>pepene</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>balenă</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>zebră</translation>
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
        <translation>Loti</translation>
    </message>
    <message>
        <source>Luna</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Mama Pixie</source>
        <translation>Mama Spiridușă</translation>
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
        <translation>Oto</translation>
    </message>
    <message>
        <source>Rosa</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Roza</translation>
    </message>
    <message>
        <source>Tilli</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Tili</translation>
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
        <translation>Grozav!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Ura!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>Ce idee isteață!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Minunat!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Ai reușit!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>Provocarea merge la cine a câștigat ultima enigmă. Ceilalți aleg o carte de pipăit. Pipăie-o 10 secunde fără să te uiți și spune ce este, ca să câștigi o piesă. Dacă nimeni nu a câștigat ultima enigmă, amestecați provocarea înapoi în pachet.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>Hârtie A4</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Răspunsuri</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>Acoperă cartea și spune tot ce e pe ea.</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>Decupați câte un creier pentru fiecare jucător și tăiați-l în cele patru piese.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>Lipește ceva care se simte la fel.</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>Apare %n dată.</numerusform>
            <numerusform>Apare de %n ori.</numerusform>
            <numerusform>Apare de %n de ori.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>Apare de două ori.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>Priviți și pipăiți cele zece cărți de pipăit o jumătate de minut, apoi puneți-le deoparte. Amestecați celelalte cărți într-un teanc, cu fața în jos. Cine are vârsta cea mai mică întoarce prima carte.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>Tipărește un pachet</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>Acolo duce sfoara animalului.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>Pachetul a fost salvat ca {file}.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>Piesa de deasupra umple golul.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>Se salvează un PDF. Tipărește-l față-verso, cu întoarcere pe latura lungă.</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>Schimbă două cărți de același fel pe o piesă de creier. Poți ține cel mult patru cărți. Câștigă cine adună mai întâi patru piese.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>Hârtie US Letter</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>Cine știe răspunsul acoperă cartea cu mâna, răspunde, apoi o descoperă. Corect: păstrezi cartea. Greșit: cartea se pune deoparte, iar tu stai o tură.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>Un fel nou de carte! Acesta e doar un exemplu.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Am înțeles!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>Fără exemple</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>Acum apasă pe răspuns.</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>Apasă butonul verde ca să întorci o carte.</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>Apasă butonul verde când toată lumea e gata.</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>Freacă cartea. Care dintre ele este?</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>Freacă cărțile. Mai târziu va trebui să recunoști una pe pipăite.</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>Ceilalți: apăsați tasta scurt dacă e corect sau lung dacă nu.</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>Cu cât răspunzi mai repede, cu atât iei mai multe puncte!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>Două cărți de același fel fac o piesă de creier. Cu patru piese câștigi!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>Când știi, apasă tasta sau lăbuța ta.</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>Când știi, ține tasta apăsată și spune.</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>Provocarea merge la cine a câștigat ultima enigmă. Ceilalți aleg o carte de pipăit. Pipăie-o 10 secunde și spune ce este, ca să câștigi o piesă de creier.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>Bate-ți recordul</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>Cercurile albastre sunt mâna stângă, iar pătratele portocalii, mâna dreaptă. Degetul mare e 1. Pune degetul în locul arătat, ca în oglindă, și apasă cu cealaltă mână.</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>Construiește-ți creierul</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>Urmărește din ochi sfoara animalului. Ce e la celălalt capăt?</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>Apasă tasta sau lăbuța ta. Cea mai iute lăbuță acoperă cartea, iar cine a pus-o răspunde fără să se mai uite.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>Dacă ai dreptate, păstrezi cartea. Poți ține cel mult patru. Dacă greșești, stai o tură.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>O singură imagine apare de două ori. Care?</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>O singură piesă umple golul exact. Alege imaginea de sub acea piesă.</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>Știi? Pune lăbuța!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>Privește cele patru lucruri. Pune lăbuța, apoi alege-le pe toate din memorie.</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>Apasă răspunsul pe carte. Cărțile cresc odată cu tine, iar fiecare carte rezolvată îți colorează creierul.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>Corect sau greșit?</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>Spatele cărții arată ce fel de enigmă urmează. Când se întoarce, vă uitați toți deodată.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>Sunt zece cărți. Un răspuns corect aduce 10 puncte și până la încă 10 dacă pui repede lăbuța.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>Trei lucruri se potrivesc între ele. Alege-l pe cel care nu se potrivește.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Întoarce o carte</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>Două cărți de același fel fac o piesă de creier. Câștigă cine adună mai întâi toate cele patru piese.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>Ce imagine apare mai des decât toate celelalte?</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>%n piesă de creier</numerusform>
            <numerusform>%n piese de creier</numerusform>
            <numerusform>%n de piese de creier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punct</numerusform>
            <numerusform>%n puncte</numerusform>
            <numerusform>%n de puncte</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>Poți sări peste o carte după 20 de secunde.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>O pereche! Primești o piesă de creier.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>O provocare câștigată</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Răspunsuri</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Întreabă întâi</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Imediat</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>Repede, până nu trece timpul!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>Jucător mare</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>Piese pentru victorie</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cărți</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Schimbă jocul</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>Alegeți ce carte va pipăi {name}</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>Alege una dintre imagini.</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>Vine singură</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>E bun</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>Nu e bun</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>{name} a răspuns corect?</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>Fă la fel și apasă cu cealaltă mână!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>Nu așteaptă</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>Ușoare</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>Toți, pe cartea lor</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>Expert</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>Mai iute cu 0,{hundredths} s!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>Cel mult patru cărți: întâi renunță la una.</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>Patru: un joc întreg</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>Mai departe</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>Revine în pachet</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>Stop! {name}, ce era?</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>Grele</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>Avans pentru ceilalți</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>Ține tasta și spune</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>{name} face așa?</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>Contează doar imediat după o enigmă câștigată.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>Știi? Apasă tasta ta!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>Știi? Ține tasta apăsată!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>Ca în oglindă</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Prichindel</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>Prichindel: fără ceas</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>Priviți cele zece cărți de pipăit și frecați-le!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>Uită-te la cartea ta. Știi? Apasă tasta!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>Medii</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Mai mult timp</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>Urmează: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>Nu chiar!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>Nu chiar, dar nu pierzi nimic.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>Doar două cărți de același fel fac o piesă de creier.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>A trecut timpul!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Cărți proprii</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>Apasă răspunsul pe carte!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>Gata? Apasă pe carte!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>Corect</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>Corect! {name} câștigă o piesă de creier.</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>Corect, {name}!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Stă o tură</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>Când stai o tură, nu poți pune lăbuța.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>Sari peste ea</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>Altcineva a fost mai iute.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>Start!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>Iese din pachet</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>Apasă o imagine</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>Asta a fost prea grea.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>Răspunsul: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>Ceasul pornește când apeși.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>Urmează cărțile puse deoparte</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>Cartea următoare</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>Ceilalți aleg o carte de pipăit.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>Ceilalți aleg cartea de pipăit.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>Ceilalți spun dacă a fost corect.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>Cine e mai iute</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>Cartea de pipăit</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>Cărțile obișnuite</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>Cine are vârsta cea mai mică întoarce prima carte.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>Începe cine are vârsta cea mai mică.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>Apoi ia degetul de pe tastă.</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>Provocarea aceasta revine în pachet.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Trei</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>A trecut timpul. Sunteți gata?</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>Ați apăsat deodată, așa că alege norocul!</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>Prea devreme! Tasta e blocată o clipă.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Schimbă</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>Schimbul de perechi</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Întoarce o carte</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>Două cărți de același fel fac o piesă de creier.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>Două: un joc scurt</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Feluri</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>Descoper-o</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>Pe locuri, fiți gata…</translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>Așteaptă %n secundă</numerusform>
            <numerusform>Așteaptă %n secunde</numerusform>
            <numerusform>Așteaptă %n de secunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation>Așteaptă când conduce</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>O întoarcem noi</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>Unde pui degetul? Apasă pe acel loc.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Cine răspunde</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>Greșit</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>Ai terminat cartea ta. Acum încearcă și ceilalți.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Junior</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Junior?</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>{name} a ales: {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name} are %n piesă de creier</numerusform>
            <numerusform>{name} are %n piese de creier</numerusform>
            <numerusform>{name} are %n de piese de creier</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>{name} are cinci cărți și renunță la una.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>{name} pipăie cartea…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>{name} stă o tură.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>{name} a fost mai iute!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>{name}, ai cinci cărți! Renunță la una.</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>{name}, ține degetul acolo!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, închide ochii!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>{name}, freacă cartea întunecată!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>{name}, spune răspunsul cu voce tare!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>{name}, întoarce prima carte!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>{name}, ce este?</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>{name}, ce deget și unde?</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>{name}, care sunt cele cinci?</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>{name}, care sunt cele patru?</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>{name}, care este?</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>{name}, care sunt cele șase?</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}, lacătul tău le dă celorlalți un avans.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>Șterge</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>Păstrează sau apasă butonul roșu ca să înregistrezi din nou.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Ascultă</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>Nu s-a găsit niciun microfon. Conectează unul sau permite aplicației să-l folosească, apoi încearcă din nou.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>Nu s-a auzit nimic. Verifică dacă microfonul e pornit și încearcă din nou.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>Apasă butonul roșu și vorbește.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Înregistrează</translation>
    </message>
    <message>
        <source>Say it now…</source>
        <translation>Vorbește acum…</translation>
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
            <numerusform>%n jucător câștigă!</numerusform>
            <numerusform>%n jucători câștigă împreună!</numerusform>
            <numerusform>%n de jucători câștigă împreună!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>Un nou record, {name}!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>Egalitate! Sunteți cu toții pe primul loc.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Alți jucători</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>Mai exersează, {name}!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>Nou în satul tău: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>Locul {place}: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Încă o dată</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>Apasă butonul verde ca să mai joci sau căsuța ca să mergi acasă.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>Recordul tău este {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} câștigă!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>{one} și {other} câștigă împreună!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>E rândul altcuiva.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Acum nu se poate.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n joc</numerusform>
            <numerusform>%n jocuri</numerusform>
            <numerusform>%n de jocuri</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victorie</numerusform>
            <numerusform>%n victorii</numerusform>
            <numerusform>%n de victorii</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>Record: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>Joacă un joc, iar cupele tale vor sta aici.</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Clasament</translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>Încă %n pas</numerusform>
            <numerusform>Încă %n pași</numerusform>
            <numerusform>Încă %n de pași</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>Apasă pe covoraș, apoi pe un model, ca să auzi dacă sună la fel.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>ascunsă</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>Cere un om mare</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>Recuperează</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Ecran complet</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Text mai mare</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Mișcare redusă</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>Mai mult timp</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Ieși</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Citește cu voce</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sunet</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>Volum {level} din {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>Calculator: ușor</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>Toate locurile sunt ocupate. Apasă pe un chip ca să eliberezi unul.</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>Joacă toți cei cu bifă. Apasă pe un chip ca să schimbi sau pe butonul verde ca să începi.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Pentru cei mari</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Musafir</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Calculator: greu</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Calculator: mediu</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Alte opțiuni</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Jucător nou</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>Joacă!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>Joacă fără {name}</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>Nu există jucătorul virtual „{level}”. Alege dintre: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Cine mai joacă?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Cine joacă?</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>Jocul „{game}” nu are jucători virtuali.</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>Jocul „{game}” e pentru {fewest} până la {most} jucători.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name} nu joacă</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} joacă</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>Nu se poate citi nimic cu voce tare, fiindcă acest calculator nu are nicio voce.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>Vorbește vocea aplicației. Este sintetică.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>Vorbește vocea calculatorului.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>Vorbește vocea espeak-ng.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Nu se aude nimic, fiindcă nu s-au găsit difuzoare sau căști.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>Nu se aude nimic, fiindcă lipsește o bibliotecă de sunet.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Acest calculator nu are o voce pentru această limbă.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} Adaugă una din setările de vorbire ale calculatorului sau instalează espeak-ng.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>%n cuvânt corect</numerusform>
            <numerusform>%n cuvinte corecte</numerusform>
            <numerusform>%n de cuvinte corecte</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>Un cuvânt greșit revine până când îl știi.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Verifică</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Acoperă-l</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>Întâi ghicești fiecare cuvânt. Data viitoare îl privești, îl acoperi și îl scrii. Apoi îl scrii după dictare. Cuvintele greșite revin.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>Spânzurătoarea cu ajutor</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>Ascultă și scrie</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>Iată cuvântul. Uită-te bine la el.</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>Cum exersăm</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>Ascultă și scrie cuvântul.</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>Privește cuvântul. Apoi acoperă-l.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Privește, acoperă, scrie</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>Cuvintele mele</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>Aproape! Uită-te la literele mari.</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>Nu chiar. Uită-te la literele marcate.</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>Acum scrie cuvântul.</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>Arată-mi cuvântul</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>Pași care cresc odată cu copilul</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>A fost ultimul cuvânt!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>Încă o dată</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>Ce litere sunt în cuvânt?</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>Cuvântul {number} din {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Cuvinte</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Întâi scrie cuvântul.</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>Da, așa se scrie!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>Acum totul este salvat.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>Încă nu s-au salvat: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>Nu se poate salva nimic în {folder} ({cause}). Poți juca mai departe.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Ieși fără să salvezi?</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>Ieși fără salvare</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>Rămâi și mai încearcă</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>Fișierul {file} nu poate fi citit ({cause}), așa că rămâne neatins.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>Fișierul {file} e de la un Pixie Parlour mai nou, așa că rămâne neatins.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>Fișierul {file} era deteriorat, așa că s-a deschis ultima lui copie bună.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>Fișierul {file} era deteriorat. A fost pus deoparte în {folder}.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>jucătorii și scorurile</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>înregistrările</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>setările</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>exercițiile de ortografie</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>calculatorul nu permite</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>discul este plin</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>fișierul nu poate fi citit</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>fișierul e de la un Pixie Parlour mai nou</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>jocul</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>listele de cuvinte</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>Animale</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Acasă</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Însușiri</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>Acțiuni</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Mâncare și băutură</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natură</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>Oamenii și corpul</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>Locuri și călătorii</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>Joacă și muzică</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Școală</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Îmbrăcăminte</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>bomboană</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vacă</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>urmă de picior</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>nisip</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>mare</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>șarpe</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>căpșună</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>minge de tenis</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>prosop</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>țestoasă</translation>
    </message>
</context>
<context>
    <name>village</name>
    <message>
        <source>Acorn house</source>
        <translation>Casa-ghindă</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>Măr</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Brutărie</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Albină</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>Clopoței</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>Casa-cizmă</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Fluture</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Foc de tabără</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Morcovi</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Căruță</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castel</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Pisică</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>Cireș</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nor</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Păpădie</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Cerb</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Cățel</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Rață</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Brad</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fântână arteziană</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>Pomul cu scufii</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Arici</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Găină</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>Balon cu aer cald</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>Turn de puzzle</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Zmeu</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Buburuză</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Felinar</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>Cuburi cu litere</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Carusel</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Ciuperci</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>Satul meu</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Picnic</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Purcel</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>Atinge lucrurile și mută-le cum vrei. Fiecare joc aduce ceva nou.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Iaz</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>Casa-dovleac</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Curcubeu</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Școală</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Balansoar</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Oaie</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Tobogan</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Melc</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Veveriță</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>Căpșuni</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Floarea-soarelui</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Leagăn</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>Casa-ceainic</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Telescop</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Cort</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>Mută cu tastele săgeți. Apasă Enter ca să lași jos.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>Casa-ciupercă</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Țestoasă</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Căsuța din copac</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>Casa-buturugă</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Lalele</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Unicorn</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Fântână</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>Floare de câmp</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Moară de vânt</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>{name}, acesta e satul tău!</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Game</source>
        <comment>a menu</comment>
        <translation>Joc</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Ajutor</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Scurtături de tastatură</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimizează</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Mai spune o dată</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Pornește sau oprește sunetul</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Fereastră</translation>
    </message>
    <message>
        <source>{game} – Pixie Parlour</source>
        <translation>{game} – Pixie Parlour</translation>
    </message>
</context>
</TS>
