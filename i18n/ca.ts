<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ca">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>Informació</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>El codi font és al costat d&apos;aquesta baixada: pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Llicències</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>Fet amb Python, Qt for Python i Pillow.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Obre la carpeta de dades</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>Dibuixos: Fluent Emoji, de Microsoft. Lletra: Andika, de SIL International.</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>Pixie Parlour {version} és programari lliure (GPL 3 o posterior).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>Ortografia: Hunspell, amb diccionaris de les persones que consten a Llicències.</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>Les dades de la família són a {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>Les traduccions i les paraules incloses les ha escrit un model de llenguatge.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>Les veus són sintètiques: Kokoro, SVOX Pico i RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>Freqüències de paraules: wordfreq, de Robyn Speer. Filtre: la llista de Shutterstock.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>Os</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Pollet</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drac</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Guineu</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Granota</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratolí</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Mussol</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüí</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conill</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>barbeta</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>front</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>galta esquerra</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>orella esquerra</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>dit petit esquerre</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>dit del mig esquerre</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>índex esquerre</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>anular esquerre</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>espatlla esquerra</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>polze esquerre</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>nas</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>galta dreta</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>orella dreta</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>dit petit dret</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>dit del mig dret</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>índex dret</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>anular dret</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>espatlla dreta</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>polze dret</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>dalt del cap</translation>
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
        <translation>Enrere</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fet</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inici</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Següent</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>No, deixa-ho</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>Prem el botó verd per continuar jugant.</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>Coordinació</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>Troba la parella</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Freqüència</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Laberint</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lògica</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memòria</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>L&apos;intrús</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>Recorda&apos;ls tots quatre!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>Recorda&apos;ls tots!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>Frega-la. Què és?</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>Repte de tacte</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>Què hi ha al fil de l&apos;animal?</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>Quin surt més vegades?</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>Quin dit, i on va?</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>Quin és l&apos;intrús?</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>Quin surt dues vegades?</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>Quina peça tapa el forat?</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>afegeix una llista d&apos;un fitxer de text, Word, PDF, full de càlcul o targetes</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>per defecte, el del país</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>ordres</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>per a --game: Ana,Ben,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>per a --game: sempre el mateix repartiment</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>per a cada línia de stdin: ok, unknown o unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>per a cada línia de stdin: les paraules que potser es volien escriure</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>per a cada paraula de stdin: els errors que fa l&apos;ordinador difícil</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>per al faristol llarg, amb espais, guionets i apòstrofs</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>a partir d&apos;1; 0 agafa totes les columnes</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>comença directament una partida: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>conté totes les dades de l&apos;usuari</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>desa una llista per a cada setmana</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>fa jugar l&apos;ordinador i mostra el recompte en JSON</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>llista, comprova, resol o importa paraules del penjat</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>carrega tots els recursos i dibuixa cada joc fora de pantalla</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>mostra les paraules incloses</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>mostra les paraules i no desa res</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>l&apos;idioma d&apos;aquesta execució: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>desa en PDF una baralla nova de la Cursa de cervells, amb les respostes</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>desa en un fitxer WAV el que diria l&apos;aplicació</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>--games necessita un nombre entre 1 i {most}.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>--players i --seed necessiten --game.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>Cada nom de --players ha de tenir entre 1 i {most} caràcters.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>Pixie Parlour no es pot iniciar ({cause}). Prova de tornar-lo a instal·lar.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>Pixie Parlour ja està obert.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>És massa llarg per dir-ho. El límit és de {most} caràcters.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>L&apos;aplicació no ho té enregistrat i no s&apos;ha trobat cap altra veu. Instal·la espeak-ng.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>No s&apos;ha entès l&apos;ordre ({details}). Prova --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>No hi ha cap pantalla on obrir la finestra.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>El joc «{given}» no existeix. Tria entre: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>L&apos;idioma «{given}» no hi és. Tria entre: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>No hi ha res a dir: escriu alguna paraula.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>simulate només admet jugadors de l&apos;ordinador, com ara bot:easy.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>{path} és un fitxer, i --data-dir necessita una carpeta.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>%n medalla de bronze</numerusform>
            <numerusform>%n medalles de bronze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>%n carta resolta</numerusform>
            <numerusform>%n cartes resoltes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n medalla d&apos;or</numerusform>
            <numerusform>%n medalles d&apos;or</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>%n medalla de plata</numerusform>
            <numerusform>%n medalles de plata</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>Medalla de bronze!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>Medalla d&apos;or!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>Medalla de plata!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>Cada enigma que resols dona color al teu cervell.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>Prem el botó verd per jugar.</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Contra un fantasma</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>El fantasma té %n punt.</numerusform>
            <numerusform>El fantasma té %n punts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>El fantasma ({name}) té %n punt.</numerusform>
            <numerusform>El fantasma ({name}) té %n punts.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>Aquest cop ha guanyat el fantasma.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>Els enigmes d&apos;avui</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Has guanyat el fantasma!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>Ja has fet els enigmes d&apos;avui. Demà hi haurà una medalla nova.</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>nivell {level}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} de {total}</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>A hat did not fit, and you kept trying.</source>
        <translation>Un barret no anava bé, i ho has continuat provant.</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>Tots els follets són a casa abans que surti la lluna!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>Ningú no ha endevinat la teva paraula: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>Ja ha sortit la lluna, i els follets us donen les gràcies!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>Ho has fet molt bé en aquest joc: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>Has guanyat una estrella a cada joc que has jugat.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>Has encertat %n barret.</numerusform>
            <numerusform>Has encertat %n barrets seguits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>Has encertat %n lletra.</numerusform>
            <numerusform>Has encertat %n lletres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>Has encertat %n carta.</numerusform>
            <numerusform>Has encertat %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>Has encertat totes les paraules a la primera.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>Has jugat amb la colla.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>Has reconegut una carta només palpant-la.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>No has posat cap barret equivocat.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>Has jugat fins al final.</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>Has resolt aquest enigma: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>Has intercanviat dos barrets, i ho has encertat.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>Ho has tornat a provar i has encertat aquesta paraula: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>T&apos;hi has atrevit i ho has provat.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>Has descobert aquesta paraula: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>El teu encert ha estat el més ràpid.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>{pixie} té el seu barret gràcies a tu.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>Tots els fitxers</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>Quin embolic!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>Cursa de cervells</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Enigmes del dia</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>El penjat</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Pràctica</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Ortografia</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>Tres jocs de taula per a tota la família</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>Prem aquests números i després «Fet»:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>vuit</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinc</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatre</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nou</translation>
    </message>
    <message>
        <source>one</source>
        <translation>u</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>set</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sis</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tres</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dos</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>First time? A hand can show you what to do.</source>
        <translation>És el primer cop? Una mà et pot ensenyar què has de fer.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>Ensenya&apos;m un torn</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>Ja ho he entès</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>Ja en sabem</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>%n punt</numerusform>
            <numerusform>%n punts</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Un dibuix</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>Un dibuix de la paraula</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>Una paraula ha de tenir almenys %n lletra.</numerusform>
            <numerusform>Una paraula ha de tenir almenys %n lletres.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>De tot</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>Sempre l&apos;ordinador</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>Pregunta «Està bé?»</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>Digues una lletra</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>Digues les lletres d&apos;una en una.</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Majúscules</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>Tapa les lletres</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>{name} ha escrit bé la paraula?</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>Cada equip necessita almenys un jugador.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>Sense equips</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Només pot mirar {name}!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Tothom, per torns</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>Primer prem el botó verd, quan no miri ningú.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Primeres paraules</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>De la llista</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>Des de l&apos;altre costat es llegeix del dret.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>Escolta la paraula</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>Comença?</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>Comença</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>Nivell de les paraules</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>Ja sé la paraula!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>Està bé?</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>S&apos;escriu «{word}», però un accent sol no compta com a falta.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Deixa-la així</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Idioma de les paraules</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>Llargada de les paraules</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>La vull canviar</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>Lletres o dibuixos</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>Paraules més llargues</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>Hi ha una falta! {name} guanya la ronda.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>Mal escrita. Punt: {name}</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>Errors per perdre</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>Errors: {step} de {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>Gairebé! Al diccionari porta uns altres accents.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Una altra ronda</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Sense pista</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>No s&apos;hi val mirar, {name}!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>No, no és {word}.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>No mira ningú</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>Punts per guanyar</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>Tria un dibuix</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Dibuix</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Dibuix {number}</translation>
    </message>
    <message>
        <source>Play it in this language: {language}</source>
        <translation>Juga-la en aquest idioma: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>Juga amb lletres</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>Juga amb dibuixos</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>A punt!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>Recorda aquesta paraula</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>Mostra les lletres</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>Mostra els suggeriments</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Minúscules</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>Escriu tota la paraula. Si no l&apos;encertes, compta com un error.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>Ben escrita. Punt: {name}</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>Ninot</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Suggeriment {number}</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Gronxador</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equip</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>Amb equips o sense</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>És una paraula rara o un nom. Volies dir una d&apos;aquestes?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>És una paraula rara o un nom. Potser volies dir: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>Era l&apos;últim punt!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>Això mateix!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>Les Banderes</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>Les Estrelles</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>La pista de l&apos;ordinador</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>Tipus de paraules</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>No és al diccionari. És una d&apos;aquestes?</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>No és al diccionari. Potser volies dir: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>Aquesta paraula no és al diccionari.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>Aquesta paraula és al diccionari.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>Al faristol només hi cap %n lletra.</numerusform>
            <numerusform>Al faristol només hi caben %n lletres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>El tema, o una pista de la llista</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>La paraula té %n lletra.</numerusform>
            <numerusform>La paraula té %n lletres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>La paraula havia de ser en aquest idioma: {language}. És correcta en un altre: {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>Idioma de la paraula: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Tema: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>Aquest ordinador no té corrector ortogràfic, i només es fa servir el vocabulari inclòs.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>És una de les paraules de la teva família.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>Aquesta paraula és en una de les teves llistes.</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>Fitxa {number}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Fitxes</translation>
    </message>
    <message>
        <source>To suit the computer player</source>
        <comment>an easy computer player hides easy words</comment>
        <translation>Segons el nivell de l&apos;ordinador</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>Paraules difícils</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Dos equips</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfés</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>Fins a 24, amb espais</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>Fins a 8 lletres</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>Mentre s&apos;escriu el secret</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>Qui amaga les paraules</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>Paraula {number}</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>l&apos;ha amagada</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>l&apos;endevina</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>La {letter} ja s&apos;ha dit. No perds res.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>La {letter} és a la paraula</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>La {letter} no és a la paraula</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>{name} i companyia, no mireu!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>{name} ha encertat la paraula!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name} té %n punt</numerusform>
            <numerusform>{name} té %n punts</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>{name} hi rumia…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>{name} pensa una paraula…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>{name} guanya la ronda!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, no miris!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>{name}, tria una lletra!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>{name}, tria un dibuix secret!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>{name}, escriu la paraula secreta</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>{name}, quina paraula és?</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>{word} ja s&apos;ha provat. No perds res.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>Encerta la paraula amb pocs errors i guanya un punt!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>Saps tota la paraula? Toca aquí.</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>O tria un dibuix, i la paraula s&apos;escriurà sola.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>Toca aquí per jugar una altra ronda.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Toca aquí quan els altres no mirin.</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>Toca aquí i tria un dibuix secret.</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>Toca o escriu una lletra que pugui ser a la paraula.</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>Toca o escriu les lletres d&apos;una paraula secreta.</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>Després toca aquí per amagar la paraula.</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>Què hi ha al dibuix? Toca una lletra que pugui ser al seu nom.</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>Cada ronda guanyada és un punt, i després canvieu els papers. Si la paraula estava mal escrita, el punt és per a qui endevina. Guanya qui omple abans tots els forats.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>Si no hi és, és un error</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>Digues una lletra</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>Cada error afegeix un tros al dibuix. Quan el dibuix s&apos;acaba, guanya la ronda qui ha amagat la paraula.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>Encerta la paraula, de cop o lletra a lletra, i guanyaràs la ronda. Una paraula equivocada compta com un error.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>Amaga una paraula</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>Si és a la paraula, es giren totes les fitxes amb aquella lletra. Si en repeteixes una, no perds res.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>La saps? Digues-la!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>Un bàndol escriu una paraula d&apos;entre {fewest} i {most} lletres mentre l&apos;altre no mira. Les fitxes es posen del revés, perquè es llegeixin bé des de l&apos;altra banda.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>NADAL</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>Guanya els punts</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>Si encertes el barret, guanyes el follet. Guanya qui té més follets!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>Busca el follet que té aquest estampat i posa-li el barret.</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>Porteu tots els follets a casa abans que surti la lluna!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>És com l&apos;estampat d&apos;aquest follet?</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>No són iguals? Torna els barrets a lloc.</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>No són iguals? Prova un altre follet.</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>Frega aquí per palpar el barret per dins.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Toca aquí quan els altres no mirin.</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>Quin embolic! Toca un barret per aixecar-lo.</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>Són iguals? Posa el barret al follet.</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>Aquí encara palpes el primer barret.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>Li va bé?</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>Ajudeu-vos, o juga pel teu compte. Si en un torn cap follet no torna a casa, la lluna puja una mica. Porteu-los tots a casa abans que arribi a dalt!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>Si és com el cap del follet, posa-l&apos;hi. Si l&apos;encertes, et quedes el barret i el follet. Si no, el barret torna a lloc.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>Si no, prova un altre follet</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>Aixeca un barret i palpa&apos;l</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>Quan et toqui, aixeca un barret. Frega l&apos;estora fosca per notar què hi ha a dins. Els altres no poden mirar!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Juguem en equip</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>Deixa un segon barret a l&apos;herba. Si el teu va bé a aquell follet, te&apos;ls quedes tots dos, i el barret de l&apos;herba passa al primer follet. Si no, els dos barrets tornen a lloc.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>La versió fàcil</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Guanya qui té més follets</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>Els follets s&apos;han equivocat de barret. Cada follet té un estampat al cap, i només un barret té el mateix estampat a dins.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>Els follets van sense barret i els barrets són a l&apos;herba. Palpa&apos;n un, mira els follets i tria de qui és. Si l&apos;encertes, te&apos;ls quedes tots dos.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>Després toca al següent. Recorda el que has vist! La partida s&apos;acaba quan cada follet té el seu barret.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>Quin embolic!</translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>%n follet</numerusform>
            <numerusform>%n follets</numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation>Dit gros: més fàcil</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>Tria un altre follet, i es traurà el barret.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clàssica</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>Li va bé?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fàcil</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>Cada follet té el seu barret!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Només pot mirar {name}!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>Estora</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>Busca el follet del barret que tens a la mà.</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Dit</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>Comença?</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Comença</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>Barret {number}</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>Si el barret li va bé, arrossega&apos;l fins a aquest follet.</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>Li va bé!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>Li va bé! {name} guanya el follet.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>Li va bé! {pixie} ja pot tornar a casa.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>Primer aixeca un barret.</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>Aixeca un barret per palpar-lo</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>Aixeca un segon barret abans de deixar-ho.</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>No, torna&apos;ls a lloc</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>No, un altre follet</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>No mira ningú</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>Ai, aquest no és el seu barret.</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>Només dos barrets per torn!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>Ui, torna enrere</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>Els altres, no mireu!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>Follets</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>Frega per palpar el barret</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>Palpar en secret</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>Salta el conte</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>Aquest barret s&apos;espera a l&apos;herba. No el palpa ningú.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>Només el pots posar a un follet sense barret.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>El barret de l&apos;herba</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>El barret aixecat</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>A la lluna li falta %n pas</numerusform>
            <numerusform>A la lluna li falten %n passos</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>Ja és de nit. La Mare Folleta posa els últims barrets.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Guanya qui té més follets</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>Els altres no miren</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>L&apos;estampat que té {pixie}</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>Aquí no hi ha cap barret per aixecar.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>És l&apos;últim follet: segur que li va bé!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>Dit petit: més difícil</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>En equip, abans que surti la lluna</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>Dit normal</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versió</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>Espera que els altres no mirin</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>Espera que els altres no mirin.</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>Fixa&apos;t en quin barret es prova</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>Fixa&apos;t en quins follets es destapen</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Manera de jugar</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>Fiuuu! Quin embolic de barrets! Què dirà la Mare Folleta?</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>De qui és?</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>Ja has dit que no a aquest follet.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Et toca</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>{name} no tenia el barret bo.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name} té %n follet</numerusform>
            <numerusform>{name} té %n follets</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>{name} tria un barret…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>{name} palpa el barret…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>{name}, va bé a aquest?</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>{name}, el barret és d&apos;aquest follet?</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>{name}, aixeca un barret!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>{name}, de qui és aquest barret?</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>Queda %n dia</numerusform>
            <numerusform>Queden %n dies</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>Els jugadors i les llistes que s&apos;eliminen es guarden aquí 30 dies.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>L&apos;edat, que ajusta les altres ajudes</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>Els canvis valen a partir de la carta següent.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>Durant 30 dies es pot recuperar a Configuració, amb els seus punts.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Ajudes</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Sense triar</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>La família és plena. Primer elimina algú altre.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>La veu llegeix els textos</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>El meu cervell</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>Tria un joc!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>Toca la teva cara o tria un joc!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} jugadors</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>{name} jugarà amb tu.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>{name}, a què juguem?</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>Dubtós: «{entry}», s&apos;ha pres així: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>Es conserva, tot i que no és al diccionari: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>No s&apos;ha trobat cap paraula.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>S&apos;ha omès «{entry}»: {reason}</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>Hi ha paraules en un altre idioma: {language}. Per a aquestes, fes servir --lang {code}.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>El fitxer JSON està malmès o incomplet.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>El fitxer KVTML està malmès o incomplet.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>El PDF és un escaneig o una imatge, i no conté text. Escriu-ne les paraules a mà.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>El PDF és massa llarg. El límit és de {most} pàgines.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>El fitxer està malmès, incomplet o protegit amb contrasenya.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>El fitxer està comprimit i, un cop descomprimit, conté més de {most} MB de text. Copia&apos;n les paraules i enganxa-les.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>És un fitxer d&apos;Office antic o protegit. Desa&apos;l com a docx o xlsx, sense contrasenya.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>És massa gran per a una llista de paraules. El límit és de {most} MB.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>Aquest tipus de fitxer no es pot llegir. Copia&apos;n les paraules i enganxa-les.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>La llista és massa llarga. El límit és de {most} files.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>No es pot llegir el fitxer {file} ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>No es pot escriure el fitxer {file} ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>No es pot desar la llista a {folder} ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>La columna {column} no existeix. L&apos;última és la {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>El fitxer {file} no existeix.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>Amb --split, cadascuna d&apos;aquestes és una llista a part: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>una pista</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>una pista sense paraula</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>una etiqueta o un total</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>un títol o una capçalera</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>una paraula</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>en una altra columna</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>es deixa fora</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>lletres d&apos;un altre alfabet</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>més de %n lletra</numerusform>
            <numerusform>més de %n lletres</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>no és al diccionari</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>no tot són lletres</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>només una lletra</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>part d&apos;un missatge</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>repetida</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} és una carpeta. Tria un fitxer.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>Palpa els barrets dels follets, pica les cartes d&apos;enigmes i endevina la paraula. Petits i grans juguen plegats en un sol ordinador, cadascú en el seu idioma.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>Pixie Parlour està obert. Tanca&apos;l i torna-ho a provar.</translation>
    </message>
</context>
<context>
    <name>keyboard</name>
    <message>
        <source>Apostrophe</source>
        <translation>Apòstrof</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Majúscula</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>Guionet</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Paraula següent</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Esborra</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espai</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>Totes les tecles funcionen alhora!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>Tria una lletra, un número o un signe.</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>Premeu tots la vostra tecla alhora, sense deixar-la. O toqueu-ne una per canviar-la.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>Mantén la tecla</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>Si tothom premia, el teclat bloqueja les tecles que tenen una creu.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>Tecles dels jugadors</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>Aquesta tecla ja és d&apos;algú altre.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>Toca la tecla</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>Toca la tecla per moure&apos;t i mantén-la per triar</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>Aquest comandament el fa servir {name}.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>Prova altres tecles</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>{name}, prem la teva tecla nova o un botó del comandament.</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>Un espai o un guionet ha de tenir una lletra a cada banda.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>Només lletres: no hi ha fitxes de números.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>Només lletres: no hi ha cap fitxa per a «{sign}».</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>Només una paraula: no hi ha cap fitxa d&apos;espai.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>«{letter}» no és a l&apos;alfabet d&apos;aquest idioma.</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>%n llista a part</numerusform>
            <numerusform>%n llistes separades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n paraula</numerusform>
            <numerusform>%n paraules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>%n paraula agafada</numerusform>
            <numerusform>%n paraules agafades</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>Un full per imprimir</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>Afegeix un jugador a la pantalla d&apos;inici, i se&apos;n desarà el progrés.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>Afegeix les paraules d&apos;aquesta setmana perquè la canalla les practiqui. També pots deixar anar un fitxer en aquesta finestra.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>Tot en una llista</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>S&apos;està aprenent</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>Canvia la columna {number}</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>Canvia aquesta fila</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>Revisa les paraules</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>Primer tanca aquest full, i després deixa anar el fitxer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>Dubtoses: {count}</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>Edita les paraules</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporta</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>Paraules de casa</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>Durant 30 dies es pot recuperar a Configuració.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>Oblida «{word}»</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Continua-la</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Com ha anat</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Apresa</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>Apreses: {known} de {count}. Encara amb faltes: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>Deixa-la fora</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>Llista {number}</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Més columnes</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>Posa nom a la llista</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>Sense practicar</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>Encara no s&apos;ha desat com a llista</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>Una paraula per línia, o amb comes. Hi pots afegir una pista: gat = fa meu</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Obre un fitxer</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Enganxa</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>Juga-hi al penjat</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practica</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>Practica les fallades</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>Toca una paraula per gravar-la.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>Toca un text per fer-ne una paraula o una pista, o per deixar-lo fora.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>S&apos;està llegint la llista: {percent} de 100</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>S&apos;està llegint la llista…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>Grava les paraules</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>Canvia el nom o edita</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Desa</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Desa i juga</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>Encara amb faltes</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>Encara no s&apos;ha pogut desar la llista. No tanquis l&apos;aplicació: ho tornarà a provar.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>La llista s&apos;ha desat com a {file}.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>Les altres en seran les pistes.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>El full s&apos;ha desat com a {file}.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>Aquesta llista s&apos;esborrarà per sempre.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>Escriu o enganxa</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>Quan dius que una paraula està ben escrita, com ara el nom d&apos;una mascota, es guarda aquí. Toca&apos;n una per oblidar-la.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>Quines paraules s&apos;han d&apos;escriure?</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Llistes de paraules</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>Les teves paraules van a «Llistes de paraules».</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>una pista per a: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>dubtosa</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>es pren com a: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. Pas següent: {step}</translation>
    </message>
    <message>
        <source>{standing}. Written as: {spellings}</source>
        <translation>{standing}. S&apos;ha escrit així: {spellings}</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one with the same players takes its place.</source>
        <translation>Encara hi ha una partida a taula. Una de nova amb els mateixos jugadors la substituirà.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>Idiomes disponibles</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Com s&apos;hi juga</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Partida nova</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configuració</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>So desactivat</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>So activat</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>Això és per als grans</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>Ui, als follets els ha caigut alguna cosa! La partida no s&apos;ha perdut: prem Continua.</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>Alguna cosa de {folder} ha impedit l&apos;inici, i per això no es toquen els jugadors ni la configuració.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrelles</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>Compta les estrelles</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Nit de jocs</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>Joc {number} de {count}: {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jocs</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>Bona nit, {name}!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Durada</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>Llarga: uns 15 minuts per joc</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>Mitjana: uns 10 minuts per joc</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>Ara ve: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>Ningú no hi guanya cap estrella.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>En cap dels jocs triats no hi caben tants jugadors.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>Jugueu a tots els jocs, l&apos;un darrere l&apos;altre. Tens una estrella per jugar, i una més per cada jugador que superis. Guanya la nit qui té més estrelles.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>Curta: uns 5 minuts per joc</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Salta aquest joc</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>Algú se&apos;n va a dormir</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>Les estrelles fins ara</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>Es queda les estrelles, i els altres continuen jugant.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>Es queda les estrelles. Els altres tornen a començar aquest joc.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>Qui se&apos;n va a dormir?</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Més jove</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Més jove?</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>A gamepad has been unplugged.</source>
        <translation>S&apos;ha desconnectat un comandament.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Deixa la taula</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Your game is saved after every move.</source>
        <translation>La partida es desa després de cada jugada.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>Encara no llegeix</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>Aprèn a llegir</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Afegeix</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>Gran</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>Edita aquest jugador</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>Com ets de gran?</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>El meu idioma</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>Sense foto</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Dibuixos</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>Grava el nom</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>L&apos;idioma de la família</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Escriu el teu nom</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Posa una foto</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Qui ets?</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>Més a prop</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Més lluny</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>Posa la cara dins del cercle</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>No es pot desar la foto a {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>La foto. Arrossega-la o mou-la amb les fletxes.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>{file} no és una imatge que es pugui llegir. Prova un JPEG o un PNG.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>{file} és massa gran. El límit és de {megabytes} MB o {pixels} megapíxels.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>Tres són animals.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>Tres són animals salvatges grossos.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>Tres són ocells.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>Tres són bestioles.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>Tres són peces de roba.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>Tres són begudes.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>Tres són menjar ràpid.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>Tres són màquines que volen.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>Tres serveixen per dibuixar i pintar.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>Tres serveixen per parar taula.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>Tres són fruites.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>Tres són mobles.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>Tres són de metall.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>Tres són mascotes.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>Tres són llocs per dormir.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>Tres són plantes.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>Tres són dolços.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>Tres són coses de menjar.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>Tres serveixen per anar d&apos;un lloc a l&apos;altre.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>Tres són eines.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>Tres són joguines.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>Tres són dalt del cel.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>Tres són verdures.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>Tres són d&apos;una festa d&apos;aniversari.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>Tres són de la platja.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>Tres són del bany.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>Tres són de l&apos;hivern.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>Tres poden volar.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>Tres es compren al forn.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>Tres van per la carretera.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>Tres mengen plantes.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>Tres fan llum.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>Tres es porten als peus.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>Tres creixen arran de terra.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>Tres tenen closca.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>Tres tenen quatre potes.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>Tres tenen pèl.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>Tres tenen peülles.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>Tres tenen rodes.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>Tres cacen altres animals.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>Tres ponen ous.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>Tres viuen al mar.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>Tres viuen al bosc.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>Tres viuen a la granja.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>Tres fan música.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>Tres van amb electricitat.</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>T-shirt</source>
        <translation>samarreta</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>tele</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>formiga</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>poma</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>motxilla</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>pilota</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>globus</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>plàtan</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>pilota de bàsquet</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>banyera</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>os</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>llit</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>abella</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>campana</translation>
    </message>
    <message>
        <source>bike</source>
        <translation>bici</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>barca</translation>
    </message>
    <message>
        <source>book</source>
        <translation>llibre</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>bota</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>bol</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>pa</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>bròquil</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>hamburguesa</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>autobús</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>papallona</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>cactus</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>pastís</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>camell</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>espelma</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>caramel</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>gorra</translation>
    </message>
    <message>
        <source>car</source>
        <translation>cotxe</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>pastanaga</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>castell</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>gat</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>eruga</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>cadira</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>formatge</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>cireres</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>pollet</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>gall</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>xocolata</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>rellotge</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>núvol</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>abric</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>cafè</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordinador</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>galeta</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>blat de moro</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vaca</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>cranc</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>cera</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>cocodril</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>corona</translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation>cogombre</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>magdalena</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinosaure</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>gos</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>dofí</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>dònut</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>vestit</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tambor</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>ànec</translation>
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
        <translation>avet</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>foc</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>camió de bombers</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>peix</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>flamenc</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>xancleta</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>flor</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>guineu</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>patates fregides</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>granota</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>girafa</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>ulleres</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>guants</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>cabra</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>raïm</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>guitarra</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>martell</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>barret</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>cor</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>eriçó</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>helicòpter</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>hipopòtam</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>cavall</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>frankfurt</translation>
    </message>
    <message>
        <source>house</source>
        <translation>casa</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>gelat</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>medusa</translation>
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
        <translation>clau</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>estel</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>coberts</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>marieta</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>fulla</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>llimona</translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation>bombeta</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>lleó</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>piruleta</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>llet</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>mico</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>lluna</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>moto</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>ratolí</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>bolet</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>pop</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>taronja</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>mussol</translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation>pinzell</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>paleta</translation>
    </message>
    <message>
        <source>palm tree</source>
        <translation>palmera</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>lloro</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>pera</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>pèsols</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>bolígraf</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>llapis</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>pingüí</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>telèfon</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>piano</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>porc</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>pinya</translation>
    </message>
    <message>
        <source>pizza</source>
        <translation>pizza</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>avió</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>patata</translation>
    </message>
    <message>
        <source>present</source>
        <translation>regal</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>trencaclosques</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>conill</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>arc de Sant Martí</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>coet</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>entrepà</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>serra</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>bufanda</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>tisores</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>patinet</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>tornavís</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>foca</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>tauró</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>ovella</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>cargol de mar</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>vaixell</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>sabata</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>cargol</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>serp</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>floc de neu</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>ninot de neu</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>sabó</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>mitjons</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>sofà</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>clau anglesa</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>aranya</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>cullera</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>esquirol</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrella</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>maduixa</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>sol</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>gira-sol</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>cigne</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>tetera</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>osset</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>tenda</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>tigre</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>vàter</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>tomàquet</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>raspall de dents</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>llanterna</translation>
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
        <translation>arbre</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>pantalons</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>camió</translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation>trompeta</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>tulipa</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>tortuga</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>paraigua</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>violí</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>síndria</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>balena</translation>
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
        <translation>Bru</translation>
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
        <translation>Lali</translation>
    </message>
    <message>
        <source>Luna</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Lluna</translation>
    </message>
    <message>
        <source>Mama Pixie</source>
        <translation>Mare Folleta</translation>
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
        <translation>Tina</translation>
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
        <translation>Genial!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Visca!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>Molt ben pensat!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Molt bé!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Fantàstic!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Ho has aconseguit!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>La carta de repte és per a qui ha guanyat l&apos;últim enigma. Els altres trien una carta de tacte. Palpa-la 10 segons sense mirar i digues què és per guanyar una peça. Si ningú no ha guanyat l&apos;últim enigma, torneu a barrejar la carta de repte amb les altres.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>Paper A4</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostes</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>Tapa la carta i digues tot el que hi ha.</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>Retalleu un cervell per a cada jugador i talleu-lo en les quatre peces.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>Enganxa-hi alguna cosa amb aquest tacte.</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>Surt %n vegada.</numerusform>
            <numerusform>Surt %n vegades.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>Surt dues vegades.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>Mireu i palpeu les deu cartes de tacte durant mig minut, i deixeu-les a part. Barregeu les altres i feu-ne una pila de cap per avall. Qui és més jove gira la primera carta.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>Imprimeix una baralla</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>El fil de l&apos;animal hi porta.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>La baralla s&apos;ha desat com a {file}.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>La peça de sobre tapa el forat.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>Es desa un PDF. Imprimeix-lo a doble cara, girant pel costat llarg.</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>Canvia dues cartes del mateix tipus per una peça del teu cervell. Pots tenir quatre cartes com a màxim. Guanya qui aconsegueix abans les quatre peces.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>Paper de carta (EUA)</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>Qui sap la resposta tapa la carta amb la mà, diu la resposta i la destapa. Si l&apos;encertes, et quedes la carta. Si no, es descarta i descanses a l&apos;enigma següent.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>Un tipus de carta nou! Aquesta només és un exemple.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Entesos!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>Prou exemples</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>Ara toca la teva resposta.</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>Prem el botó verd per girar una carta.</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>Prem el botó verd quan tothom estigui a punt.</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>Frega la carta. Quina és?</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>Frega les cartes. Després n&apos;hauràs d&apos;endevinar una.</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>Els altres: toqueu la tecla si ho ha fet bé, o manteniu-la si no.</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>Com més de pressa vagis, més punts tindràs!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>Dues cartes del mateix tipus fan una peça de cervell. Amb quatre peces, guanyes!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>Quan ho sàpigues, pica la teva tecla o la teva pota.</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>Si ho saps, mantén la tecla i digues-ho.</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>La carta de repte és per a qui ha guanyat l&apos;últim enigma. Els altres trien una carta de tacte. Frega-la 10 segons i digues què és per guanyar una peça de cervell.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>Bat el teu rècord</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>Els cercles blaus són la mà esquerra, i els quadrats taronja, la dreta. El polze és l&apos;1. Posa aquell dit en aquell lloc, com en un mirall, i pica la carta amb l&apos;altra mà.</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>Munta el teu cervell</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>Segueix amb els ulls el fil de l&apos;animal. Què hi ha a l&apos;altra punta?</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>Pica la teva tecla o la teva pota. La pota més ràpida tapa la carta, i qui ha picat respon sense tornar a mirar.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>Si l&apos;encertes, et quedes la carta. En pots tenir quatre com a màxim. Si no l&apos;encertes, descanses a l&apos;enigma següent.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>Només un dibuix surt dues vegades. Quin és?</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>Només una peça tapa el forat exactament. Tria el dibuix que té a sota.</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>Ho saps? Pica!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>Mira les quatre coses. Pica, i després tria-les totes quatre de memòria.</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>Toca la resposta a la carta. Les cartes creixen amb tu, i cada una que resols dona color al teu cervell.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>Encert o error?</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>El dors de la carta diu quin tipus d&apos;enigma és. Quan es gira, tothom la mira alhora.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>Hi ha deu cartes. Un encert val 10 punts, i fins a 10 més si piques de pressa.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>Tres coses van juntes. Tria la que no hi pinta res.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Gira una carta</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>Dues cartes del mateix tipus fan una peça del teu cervell. Guanya qui aconsegueix abans les quatre peces.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>Quin dibuix surt més vegades que cap altre?</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>%n peça de cervell</numerusform>
            <numerusform>%n peces de cervell</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punt</numerusform>
            <numerusform>%n punts</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>Una carta es pot saltar al cap de 20 segons.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>Una parella! Ja tens una peça de cervell.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>Carta de repte guanyada</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostes</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Pregunta abans</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>De seguida</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>Afanya&apos;t, que s&apos;acaba el temps!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>Gran</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>Peces per guanyar</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Canvia el joc</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>Trieu la carta que palparà {name}</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>Tria un dels dibuixos.</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>Surt sola</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>Sí que val</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>No val</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>{name} ho ha encertat?</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>Fes-ho, i pica la carta amb l&apos;altra mà!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>No s&apos;espera</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>Fàcils</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>Tothom, amb la seva carta</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>D&apos;expert</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>Per només 0,{hundredths} s!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>Quatre cartes com a màxim: primer deixa&apos;n una.</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>Quatre: partida sencera</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>Torna a la baralla</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>Mans fora! {name}, què era?</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>Difícils</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>Dona avantatge</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>Mantén la tecla i digues-ho</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>{name} ho fa així?</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>Només val just després de guanyar un enigma.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>Ho saps? Pica la tecla!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>Ho saps? Mantén la tecla!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>Com un mirall</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Per a petits</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>Per a petits: sense rellotge</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>Mireu les deu cartes de tacte i fregueu-les!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>Mira la teva carta. Ho saps? Pica la tecla!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>Mitjanes</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Més temps</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>Ara ve: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>No ben bé!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>No ben bé, però no perds res.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>Per fer una peça de cervell calen dues cartes del mateix tipus.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>S&apos;ha acabat el temps!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Cartes pròpies</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>Toca-ho a la carta!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>A punt? Toca la carta!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>Bé</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>Molt bé! {name} guanya una peça de cervell.</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>Molt bé, {name}!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Descansa</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>Qui descansa no pot picar aquest cop.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>Salta aquesta</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>Algú ha picat abans.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>Som-hi!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>Queda fora</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>Toca un dibuix</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>Aquesta era massa difícil.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>La resposta: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>El temps comença quan la toques.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>Ara venen les descartades</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>La carta següent</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>Els altres trien una carta de tacte.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>Els altres trien la carta de tacte.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>Els altres diuen si està bé.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>Qui pica abans</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>La carta de tacte</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>Les cartes de sempre</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>Qui és més jove gira la primera carta.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>Comença qui és més jove.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>Després deixa anar la tecla.</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>Aquesta carta de repte torna a la baralla.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tres</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>S&apos;ha acabat el temps. Tothom a punt?</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>Ha anat tan just que ho decideix la sort!</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>Massa aviat! La tecla es bloqueja un moment.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Canvia</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>Canvi de parelles</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Gira una carta</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>Dues cartes del mateix tipus fan una peça de cervell.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>Dues: partida curta</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Tipus</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>Destapa-la</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>Atenció…</translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>S&apos;espera %n segon</numerusform>
            <numerusform>S&apos;espera %n segons</numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation>S&apos;espera si va guanyant</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>La girem nosaltres</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>On va aquest dit? Toca el lloc.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Qui respon</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>Malament</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>Ja has jugat la teva carta. Ara toca als altres.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Més jove</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Més jove?</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>{name} ha triat: {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name} té %n peça de cervell</numerusform>
            <numerusform>{name} té %n peces de cervell</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>{name} té cinc cartes i en deixa una.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>{name} palpa la carta…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>{name} descansa a l&apos;enigma següent.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>{name} ha picat abans!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>{name}, cinc cartes! Deixa&apos;n una.</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>{name}, no moguis el dit!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, no miris!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>{name}, frega la carta fosca!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>{name}, digues la resposta en veu alta!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>{name}, gira la primera carta!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>{name}, què és?</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>{name}, quin dit, i on?</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>{name}, quins cinc hi havia?</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>{name}, quins quatre hi havia?</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>{name}, quin és?</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>{name}, quins sis hi havia?</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}, el teu cadenat dona avantatge als altres.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>Esborra</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>Deixa-ho així, o prem el botó vermell per tornar-ho a gravar.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escolta</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>No s&apos;ha trobat cap micròfon. Connecta&apos;n un, o dona permís a l&apos;aplicació, i torna-ho a provar.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>No s&apos;ha sentit res. Mira que el micròfon estigui engegat i torna-ho a provar.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>Prem el botó vermell i digues-ho.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Grava</translation>
    </message>
    <message>
        <source>Say it now…</source>
        <translation>Digues-ho ara…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Atura</translation>
    </message>
</context>
<context>
    <name>results</name>
    <message numerus="yes">
        <source>%n player(s) win together!</source>
        <translation>
            <numerusform>Guanya %n jugador!</numerusform>
            <numerusform>Guanyen %n jugadors alhora!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>Nou rècord, {name}!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>Empat! Tothom queda en primer lloc.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Canvia els jugadors</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>Continua practicant, {name}!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>Novetats al teu poblet: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>Lloc {place}: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Tornem-hi</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>Prem el botó verd per tornar a jugar, o la casa per anar a l&apos;inici.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>El teu rècord és {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>Guanya {name}!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>Guanyen {one} i {other}!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>Ara toca a algú altre.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Això ara no es pot fer.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victòria</numerusform>
            <numerusform>%n victòries</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>Rècord: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>Juga una partida, i aquí hi haurà les teves copes.</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Marcador</translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>Queda %n pas</numerusform>
            <numerusform>Queden %n passos</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>Prem l&apos;estora i després un estampat, per sentir si sonen igual.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>en blanc</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>Demana un adult</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>Recupera</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Lletra més gran</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Menys moviment</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>Més temps</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Surt</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Llegeix en veu alta</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>So</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>Volum {level} de {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>Ordinador fàcil</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>No queda cap cadira. Toca una cara per alliberar-ne una.</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>Juga tothom qui té una marca. Toca una cara per canviar-ho, o el botó verd per començar.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Per als grans</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visita</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Ordinador difícil</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Ordinador mitjà</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Més opcions</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Algú nou</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>Juguem!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>Treu de la partida: {name}</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>L&apos;ordinador no té el nivell «{level}». Tria entre: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Qui més juga?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui juga?</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>{game}: l&apos;ordinador no hi juga.</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>{game}: hi poden jugar entre {fewest} i {most} persones.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name} no juga</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} juga</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>No es pot llegir res en veu alta, perquè aquest ordinador no té cap veu.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>Parla la veu de l&apos;aplicació. És sintètica.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>Parla la veu de l&apos;ordinador.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>Parla la veu d&apos;espeak-ng.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>No hi ha so, perquè no s&apos;han trobat altaveus ni auriculars.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>No hi ha so, perquè a aquest ordinador li falta una biblioteca de so.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Aquest ordinador no té cap veu per a aquest idioma.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} Afegeix-ne una a la configuració de veu de l&apos;ordinador, o instal·la espeak-ng.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>%n paraula encertada</numerusform>
            <numerusform>%n paraules encertades</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>Si falles una paraula, torna a sortir fins que te la saps.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Comprova-la</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Tapa-la</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>Primer endevina cada paraula. El cop següent, mira-la, tapa-la i escriu-la. Després, escolta-la i escriu-la. Si en falles una, torna a sortir.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>El penjat amb ajuda</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>Escolta i escriu</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>Aquí tens la paraula. Mira-te-la bé.</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>Com es practica</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>Escolta i escriu la paraula.</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>Mira la paraula. Després tapa-la.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Mira, tapa, escriu</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>Les meves paraules</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>Gairebé! Fixa&apos;t en les majúscules.</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>No ben bé. Fixa&apos;t en les lletres marcades.</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>Ara escriu la paraula.</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>Mostra&apos;m la paraula</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>Passos que creixen amb l&apos;infant</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>Era l&apos;última paraula!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>Repeteix aquesta</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>Quines lletres té la paraula?</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>Paraula {number} de {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Paraules</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Primer escriu la paraula.</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>Sí, s&apos;escriu així!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>Ja està tot desat.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>Encara falta desar: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>No es pot desar res a {folder} ({cause}). Pots continuar jugant.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Vols sortir sense desar?</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>Surt sense desar</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>Queda&apos;t i torna-ho a provar</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>No es pot llegir el fitxer {file} ({cause}), i es deixa tal com està.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>El fitxer {file} és d&apos;un Pixie Parlour més nou, i es deixa tal com està.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>El fitxer {file} estava malmès, i se n&apos;ha obert l&apos;última còpia bona.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>El fitxer {file} estava malmès. S&apos;ha apartat a {folder}.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>els jugadors i els punts</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>les gravacions</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>la configuració</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>la pràctica d&apos;ortografia</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>l&apos;ordinador no ho permet</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>el disc és ple</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>el fitxer no es pot llegir</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>el fitxer és d&apos;un Pixie Parlour més nou</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>la partida</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>les llistes de paraules</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>Animals</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>A casa</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Com són les coses</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>Accions</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Menjar i beure</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natura</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>La gent i el cos</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>Llocs i viatges</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>Jocs i música</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Escola</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Roba</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>caramel</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vaca</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>petjada</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>sorra</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>mar</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>serp</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>maduixa</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>pilota de tennis</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>tovallola</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>tortuga</translation>
    </message>
</context>
<context>
    <name>village</name>
    <message>
        <source>Acorn house</source>
        <translation>Casa gla</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>Pomera</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Forn de pa</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abella</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>Campanetes</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>Casa bota</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Papallona</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Foguera</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Pastanagues</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Carro</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castell</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gat</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>Cirerer</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Núvol</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Dent de lleó</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Cérvol</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Gos</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Ànec</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Avet</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Font</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>Arbre dels barrets</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Eriçó</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Gallina</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>Globus aerostàtic</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>Torre de peces</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Estel</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Marieta</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Fanalet</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>Cubs de lletres</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Cavallets</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Bolets</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>El meu poblet</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Pícnic</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Porc</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>Toca les coses i canvia-les de lloc. Cada partida en porta una de nova.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Bassa</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>Casa carbassa</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arc de Sant Martí</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Escola</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Balancí</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Ovella</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Tobogan</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Cargol</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Esquirol</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>Maduixes</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Gira-sol</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Gronxador</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>Casa tetera</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Telescopi</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Tenda</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>Mou-ho amb les fletxes. Prem Retorn per deixar-ho.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>Casa bolet</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Tortuga</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Cabana a l&apos;arbre</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>Casa soca</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Tulipes</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Unicorn</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Pou</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>Flor silvestre</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Molí de vent</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>{name}, aquest és el teu poblet!</translation>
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
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Dreceres de teclat</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimitza</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Torna-ho a dir</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activa o desactiva el so</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Finestra</translation>
    </message>
    <message>
        <source>{game} – Pixie Parlour</source>
        <translation>{game} – Pixie Parlour</translation>
    </message>
</context>
</TS>
