<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>Il codice sorgente è accanto a questo download: pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenze</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>Fatto con Python, Qt for Python e Pillow.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Apri la cartella dati</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>Figure: Fluent Emoji di Microsoft. Carattere: Andika di SIL International.</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>Pixie Parlour {version} è software libero (GPL 3 o successiva).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>Ortografia: Hunspell, con i dizionari delle persone citate in Licenze.</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>I dati della famiglia sono in {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>Le traduzioni e le parole incluse sono state scritte da un modello linguistico.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>Le voci sono sintetiche: Kokoro, SVOX Pico e RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>Frequenza delle parole: wordfreq di Robyn Speer. Filtro delle parole: lista di Shutterstock.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>Orso</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Pulcino</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drago</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Volpe</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Topo</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Gufo</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguino</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Coniglio</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>mento</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>fronte</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>guancia sinistra</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>orecchio sinistro</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>mignolo sinistro</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>medio sinistro</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>indice sinistro</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>anulare sinistro</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>spalla sinistra</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>pollice sinistro</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>naso</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>guancia destra</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>orecchio destro</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>mignolo destro</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>medio destro</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>indice destro</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>anulare destro</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>spalla destra</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>pollice destro</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>cima della testa</translation>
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
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inizio</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>No, lascia stare</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>Premi il pulsante verde per continuare.</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>Coordinazione</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>Trova la coppia</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenza</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logica</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>L&apos;intruso</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>Ricorda le quattro cose!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>Ricordale tutte!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>Strofina. Che cos&apos;è?</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>Sfida del tatto</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>Dove porta il filo dell&apos;animale?</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>Quale figura compare più volte?</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>Quale dito? E dove?</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>Qual è l&apos;intruso?</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>Quale figura compare due volte?</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>Quale pezzo riempie il buco?</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>aggiunge una lista da un file di testo, Word, PDF, foglio di calcolo o flashcard</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>se non indicato, il formato in uso nel paese</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>comandi</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>per --game: Anna,Luca,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>per --game: la stessa distribuzione ogni volta</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>per ogni riga di stdin: ok, unknown o unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>per ogni riga di stdin: le parole che forse si intendevano</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>per ogni parola di stdin: quanti errori fa il computer, a livello difficile, per indovinarla</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>per il leggio lungo, con spazi, trattini e apostrofi</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>a partire da 1; 0 prende tutte le colonne</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>va subito a una nuova partita: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>contiene tutti i dati dell&apos;utente</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>salva una lista per settimana</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>fa giocare i computer tra loro e stampa i risultati in JSON</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>elenca, controlla, risolve o importa le parole dell&apos;impiccato</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>carica tutte le risorse e disegna ogni gioco fuori schermo</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>stampa le parole incluse</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>stampa le parole senza salvare niente</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>la lingua per questo avvio: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>crea un PDF con un nuovo mazzo di Gara di cervelli e le soluzioni</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>scrive in un file WAV ciò che direbbe l&apos;app</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>--games richiede un numero da 1 a {most}.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>--players e --seed richiedono --game.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>Ogni nome in --players deve avere da 1 a {most} caratteri.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>Pixie Parlour non riesce ad avviarsi ({cause}). Prova a installarlo di nuovo.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>Pixie Parlour è già aperto.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>È troppo lungo da dire. Il limite è di {most} caratteri.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>L&apos;app non ha questa registrazione e non è stata trovata un&apos;altra voce. Installa espeak-ng.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>Comando non riconosciuto ({details}). Prova con --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Non c&apos;è uno schermo su cui aprire la finestra.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>Il gioco «{given}» non esiste. Scegli tra: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>La lingua «{given}» non è disponibile. Scegli tra: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>Non c&apos;è niente da dire: scrivi qualche parola.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>simulate accetta solo giocatori computer, come bot:easy.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>{path} è un file, ma --data-dir richiede una cartella.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>%n medaglia di bronzo</numerusform>
            <numerusform>%n medaglie di bronzo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>%n carta risolta</numerusform>
            <numerusform>%n carte risolte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n medaglia d&apos;oro</numerusform>
            <numerusform>%n medaglie d&apos;oro</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>%n medaglia d&apos;argento</numerusform>
            <numerusform>%n medaglie d&apos;argento</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>Una medaglia di bronzo!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>Una medaglia d&apos;oro!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>Una medaglia d&apos;argento!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>Ogni rompicapo risolto colora il tuo cervello.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>Premi il pulsante verde per giocare.</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Sfida un fantasma</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>Il fantasma ha %n punto.</numerusform>
            <numerusform>Il fantasma ha %n punti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>Il fantasma di {name} ha %n punto.</numerusform>
            <numerusform>Il fantasma di {name} ha %n punti.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>Stavolta ha vinto il fantasma.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>Rompicapi di oggi</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Hai battuto il fantasma!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>Per oggi hai finito! Domani c&apos;è un&apos;altra medaglia.</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>livello {level}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} di {total}</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>A hat did not fit, and you kept trying.</source>
        <translation>Un cappello non era quello giusto, ma hai riprovato.</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>Tutti a casa prima che la luna sia alta!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>Nessuno ha indovinato la tua parola: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>La luna è alta e i folletti ringraziano!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>Hai fatto una bella partita: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>Hai vinto una stella in ogni tua partita.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>Hai trovato %n cappello.</numerusform>
            <numerusform>Hai trovato %n cappelli di fila.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>Hai trovato %n lettera.</numerusform>
            <numerusform>Hai trovato %n lettere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>Hai risolto %n carta.</numerusform>
            <numerusform>Hai risolto %n carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>Hai azzeccato ogni parola al primo colpo.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>Hai partecipato.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>Hai riconosciuto una carta solo toccandola.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>Non hai mai dato il cappello sbagliato.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>Hai giocato fino alla fine.</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>Hai risolto questo rompicapo: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>Hai scambiato due cappelli, e avevi ragione.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>Hai riprovato, e ce l&apos;hai fatta: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>Hai avuto il coraggio di provare.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>Hai indovinato questa parola: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>La tua risposta giusta è stata la più veloce.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>{pixie} ha il suo cappello grazie a te.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>Che pasticcio!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>Gara di cervelli</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Rompicapi del giorno</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>L&apos;impiccato</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Allenamento</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Ortografia</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>Tre giochi da tavolo per tutta la famiglia</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>Premi questi numeri e poi la spunta:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>otto</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinque</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quattro</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nove</translation>
    </message>
    <message>
        <source>one</source>
        <translation>uno</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sette</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sei</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tre</translation>
    </message>
    <message>
        <source>two</source>
        <translation>due</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>First time? A hand can show you what to do.</source>
        <translation>È la prima volta? Una manina ti mostra come si fa.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>Fammi vedere</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>Basta aiuti</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>Sappiamo giocare</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n punti</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Una figura</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>Una figura della parola</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>Serve almeno %n lettera.</numerusform>
            <numerusform>Servono almeno %n lettere.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>Di tutto</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>Sempre il computer</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>Chiedi «È giusta?»</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>Scegli una lettera</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>Una lettera alla volta.</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Maiuscole</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>Copri le lettere</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>{name} ha scritto la parola senza errori?</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>Ogni squadra deve avere almeno un giocatore.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>Ognuno per sé</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Può guardare solo {name}!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Tutti a turno</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>Prima premi il pulsante verde, quando nessuno guarda.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Prime parole</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>Dalla lista</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>Dall&apos;altra parte si legge dritta.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>Ascolta la parola</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>Inizi tu?</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>Difficoltà delle parole</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>So la parola!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>È giusta?</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>Si scrive «{word}», ma l&apos;accento non conta come errore.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>La lascio così</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Lingua delle parole</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>Lunghezza delle parole</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>La cambio</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>Lettere o figure</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>Parole lunghe</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>Parola scritta male! {name} vince la manche.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>Scritta male: un punto per {name}</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>Errori per perdere</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>Errori: {step} su {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>Quasi! Nel dizionario ha accenti diversi.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nuova manche</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Senza indizi</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>Non sbirciare, {name}!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>No, non è {word}.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Nessuno guarda</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>Punti per vincere</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>Scegli una figura</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Disegno</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Figura {number}</translation>
    </message>
    <message>
        <source>Play it in this language: {language}</source>
        <translation>Giocala in questa lingua: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>Con le lettere</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>Con le figure</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>Fatto!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>Ricorda questa parola</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>Mostra le lettere</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>Mostra le proposte</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Minuscole</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>Scrivi tutta la parola. Una parola sbagliata conta come un errore.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>Scritta bene: un punto per {name}</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>Omino</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Proposta {number}</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Altalena</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Squadra</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>Con o senza squadre</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>È una parola rara o un nome. Intendevi una di queste?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>È una parola rara o un nome. Forse intendevi: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>Era l&apos;ultimo punto!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>È questa!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>Le Bandiere</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>Le Stelle</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>Indizio del computer</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>Parole del computer</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>Il dizionario non la conosce. È una di queste?</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>Il dizionario non la conosce. Forse intendevi: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>Il dizionario non conosce questa parola.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>Il dizionario conosce questa parola.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>C&apos;è posto solo per %n lettera.</numerusform>
            <numerusform>C&apos;è posto solo per %n lettere.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>Tema o indizio della lista</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>La parola ha %n lettera.</numerusform>
            <numerusform>La parola ha %n lettere.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>La parola doveva essere in questa lingua: {language}. È giusta in un&apos;altra: {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>Lingua della parola: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Tema: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>Questo computer non ha un correttore, quindi si usa solo il vocabolario incluso.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>È una delle parole della tua famiglia.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>Questa parola è in una delle tue liste.</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>Tessera {number}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tessere</translation>
    </message>
    <message>
        <source>To suit the computer player</source>
        <comment>an easy computer player hides easy words</comment>
        <translation>In base all&apos;avversario</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>Parole difficili</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Due squadre</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>Fino a 24, con spazi</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>Fino a 8 lettere</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>Mentre scrivi la parola</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>Chi nasconde le parole</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>Parola {number}</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>ha nascosto la parola</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>indovina</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>La {letter} è già uscita. Non perdi niente.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>La {letter} c&apos;è</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>La {letter} non c&apos;è</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>{name} e la sua squadra non devono guardare!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>{name} ha indovinato!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name} ha %n punto</numerusform>
            <numerusform>{name} ha %n punti</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>{name} prova a indovinare…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>{name} pensa a una parola…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>{name} vince la manche!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, non guardare!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>{name}, scegli una lettera!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>{name}, scegli una figura segreta!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>{name}, scrivi la parola segreta</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>{name}, qual è la parola?</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>La parola {word} è già uscita. Non perdi niente.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>Indovina la parola con pochi errori e vinci un punto!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>Sai tutta la parola? Tocca qui.</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>Oppure scegli una figura: la parola si scrive da sola.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>Tocca qui per una nuova manche.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Tocca qui quando gli altri non guardano.</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>Tocca qui e scegli una figura segreta.</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>Tocca o scrivi una lettera: forse è nella parola!</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>Tocca o scrivi le lettere di una parola segreta.</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>Poi tocca qui per nasconderla.</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>Che cosa c&apos;è nella figura? Tocca una lettera che può essere nel suo nome.</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>Ogni manche vinta vale un punto, poi ci si scambia i ruoli. Se la parola era scritta male, il punto va a chi doveva indovinare. Vince chi riempie tutti i buchi prima degli altri.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>Ogni lettera sbagliata è un errore</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>Scegli una lettera</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>Ogni errore aggiunge un pezzo al disegno. Quando il disegno è finito, vince la manche chi ha nascosto la parola.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>Indovina la parola, tutta insieme o lettera per lettera, e vinci la manche. Una parola sbagliata conta come un errore.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>Nascondi una parola</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>Se è nella parola, tutte le tessere con quella lettera si girano. Se ripeti una lettera, non perdi niente.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>Sai la parola? Dilla!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>Scrivi una parola da {fewest} a {most} lettere, mentre chi deve indovinare non guarda. Le tessere si mettono al contrario, così dall&apos;altra parte si leggono nel verso giusto.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>ROBOT</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>Conquista i punti</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>Con il cappello giusto vinci il folletto. Vince chi ne ha di più!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>Trova il folletto con quel disegno e mettigli il cappello.</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>Porta a casa tutti i folletti prima che la luna sia alta!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>È come il disegno di questo folletto?</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>Non è uguale? Rimetti a posto i cappelli.</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>Non è uguale? Prova un altro folletto.</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>Strofina qui e senti com&apos;è dentro.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Tocca qui quando gli altri non guardano.</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>I cappelli sono scambiati! Toccane uno per alzarlo.</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>È uguale? Metti il cappello al folletto.</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>Qui senti ancora il primo cappello.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>È il suo?</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>Si gioca tutti insieme o in solitario. Se in un turno nessun folletto torna a casa, la luna sale un po&apos;. Portali tutti a casa prima che sia alta!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>Se al tatto è come la testa del folletto, mettiglielo. Se indovini, tieni cappello e folletto. Se sbagli, il cappello torna al suo posto.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>Se no, prova un altro folletto</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>Alza un cappello e toccalo</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>Al tuo turno, alza un cappello. Strofina il tappetino scuro per sentire com&apos;è dentro. Gli altri non devono sbirciare!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Giocare insieme</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>Togli il cappello a un altro folletto e posalo sul prato. Se quello che hai in mano è il suo, vinci cappello e folletto, e il cappello sul prato va al primo folletto. Se no, i due cappelli tornano al loro posto.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>La versione facile</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Vince chi ha più folletti</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>I folletti si sono messi i cappelli sbagliati. Ogni folletto ha il suo disegno sulla testa, e un solo cappello ha dentro lo stesso disegno.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>I folletti sono senza cappello e i cappelli sono sul prato. Senti com&apos;è dentro un cappello, guarda i folletti e dallo a uno di loro. Se indovini, tieni cappello e folletto.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>Poi tocca a chi viene dopo. Ricorda quello che hai visto! Il gioco finisce quando ogni folletto ha il cappello giusto.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>Che confusione!</translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>%n folletto</numerusform>
            <numerusform>%n folletti</numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation>Dito grande: più facile</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>Scegli un altro folletto e togligli il cappello.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classica</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>È quello giusto?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>Ogni folletto ha il suo cappello!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Può guardare solo {name}!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>Tappetino</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>Trova a chi appartiene il cappello che hai in mano.</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Dito</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>Inizi tu?</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>Cappello {number}</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>Se il cappello è il suo, trascinalo sul folletto.</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>È il suo!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>È il suo! {name} vince il folletto.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>È il suo! {pixie} può tornare a casa.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>Prima alza un cappello.</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>Alza un cappello e senti com&apos;è dentro</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>Prima di arrenderti, alza un altro cappello.</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>No, rimettili a posto</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>No, provane un altro</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Nessuno guarda</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>Oh no, non è il cappello giusto.</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>Solo due cappelli per turno!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>Ops, lo riprendo</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>Voi non sbirciate!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>Folletti</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>Strofina e senti com&apos;è dentro</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>Tocco segreto</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>Salta la storia</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>Quel cappello aspetta sul prato. Nessuno lo tocca.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>Scegli un folletto senza cappello.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>Il cappello sul prato</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>Il cappello alzato</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>Alla luna manca %n passo</numerusform>
            <numerusform>Alla luna mancano %n passi</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>La luna è alta. Mamma Folletto sistema gli ultimi cappelli.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Vince chi ha più folletti</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>Gli altri non guardano</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>Il disegno di {pixie}</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>Lì non c&apos;è un cappello da alzare.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>È l&apos;ultimo folletto: è per forza il suo!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>Dito piccolo: più difficile</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>Insieme, contro la luna</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>Dito normale</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versione</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>Aspetta che nessuno guardi</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>Aspetta che nessuno guardi.</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>Guarda quale cappello prova</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>Guarda bene le teste dei folletti</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Modo di giocare</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>Che vento! I cappelli si sono mescolati. Che dirà Mamma Folletto?</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>Di chi è?</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>Hai già detto di no a quel folletto.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tocca a te</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>{name} aveva il cappello sbagliato.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name} ha %n folletto</numerusform>
            <numerusform>{name} ha %n folletti</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>{name} sceglie un cappello…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>{name} tocca il cappello…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>{name}, allora è di questo folletto?</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>{name}, il cappello è di questo folletto?</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>{name}, alza un cappello!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>{name}, di chi è il cappello?</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>ancora %n giorno</numerusform>
            <numerusform>ancora %n giorni</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>I giocatori e le liste di parole eliminati restano qui per 30 giorni.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>Età: regola gli altri aiuti</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>Le modifiche valgono dalla prossima carta.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>Per 30 giorni si può recuperare dalle Impostazioni, con i suoi punteggi.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Aiuti</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Non indicato</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>La famiglia è al completo. Prima elimina un altro giocatore.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>Lettura ad alta voce</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>Il mio cervello</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>Scegli un gioco!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>Tocca la tua faccia o scegli un gioco!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} giocatori</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>{name} giocherà con te.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>{name}, a che cosa giochiamo?</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>In dubbio: «{entry}», letto come: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>Tenuta, anche se il dizionario non la conosce: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>Non è stata trovata nessuna parola.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>Voce «{entry}» saltata: {reason}</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>Alcune parole sono in questa lingua: {language}. Per quelle, usa --lang {code}.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>Questo file JSON è danneggiato o incompleto.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>Questo file KVTML è danneggiato o incompleto.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>Questo PDF è una scansione o un&apos;immagine e non contiene testo. Scrivi le parole a mano.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>Questo PDF è troppo lungo. Il limite è di {most} pagine.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>Questo file è danneggiato, incompleto o protetto da password.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>Questo file è compresso e contiene più di {most} MB di testo. Copia le parole e incollale.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>È un file di Office vecchio o protetto. Salvalo come docx o xlsx, senza password.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>È troppo grande per una lista di parole. Il limite è {most} MB.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>Questo tipo di file non si può leggere. Copia le parole e incollale.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>La lista è troppo lunga. Il limite è di {most} righe.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>Impossibile leggere il file {file} ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>Impossibile scrivere il file {file} ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>Impossibile salvare la lista in {folder} ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>La colonna {column} non esiste. L&apos;ultima è la numero {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>Il file {file} non esiste.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>Con --split, ognuna diventa una lista: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>un indizio</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>un indizio senza parola</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>un&apos;etichetta o un totale</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>un titolo o un&apos;intestazione</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>una parola</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>in un&apos;altra colonna</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>escluso</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>lettere di un altro alfabeto</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>più di %n lettera</numerusform>
            <numerusform>più di %n lettere</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>non è nel dizionario</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>non solo lettere</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>una sola lettera</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>parte di un messaggio</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>ripetuta</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} è una cartella. Scegli un file.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>Tocca i cappelli dei folletti, batti la mano sulle carte e indovina la parola. Grandi e piccoli giocano insieme su un solo computer, nella loro lingua.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>Pixie Parlour è aperto. Chiudilo e poi riprova.</translation>
    </message>
</context>
<context>
    <name>keyboard</name>
    <message>
        <source>Apostrophe</source>
        <translation>Apostrofo</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Maiuscola</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>Trattino</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Altra parola</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spazio</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>Tutti i tasti funzionano insieme!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>Scegli una lettera, un numero o un simbolo.</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>Tenete premuto il vostro tasto tutti insieme. Oppure toccate un tasto per cambiarlo.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>Tieni premuto</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>Se premevate tutti, la tastiera blocca i tasti con la crocetta.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>I vostri tasti</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>Quel tasto è già preso.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>Tocca il tasto</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>Tocca per spostarti, tieni per scegliere</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>Con questo controller gioca {name}.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>Prova altri tasti</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>{name}, premi il tuo nuovo tasto o un pulsante del controller.</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>Uno spazio o un trattino deve stare tra due lettere.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>Solo lettere: non ci sono tessere per i numeri.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>Solo lettere: non c&apos;è una tessera per «{sign}».</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>Una parola sola: non c&apos;è una tessera per lo spazio.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>«{letter}» non è nell&apos;alfabeto di questa lingua.</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>%n lista a parte</numerusform>
            <numerusform>%n liste separate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n parola</numerusform>
            <numerusform>%n parole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>%n parola accettata</numerusform>
            <numerusform>%n parole accettate</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>Foglio da stampare</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>Aggiungi qualcuno nella pagina iniziale, e i suoi progressi saranno salvati.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>Aggiungi le parole della settimana, così i bambini possono esercitarsi. Puoi anche trascinare un file su questa finestra.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>Tutto in una lista</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>In corso</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>Cambia colonna {number}</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>Cambia questa riga</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>Controlla le parole</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>Prima chiudi questa scheda, poi trascina il file.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>in dubbio: {count}</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>Modifica parole</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>Parole di casa</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>Per 30 giorni si può recuperare dalle Impostazioni.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>Dimentica «{word}»</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Com&apos;è andata</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Imparata</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>Imparate: {known} su {count}. Da ripassare: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>Escludila</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>Lista {number}</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Altre colonne</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>Nome della lista</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>Ancora da provare</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>Non ancora salvata come lista</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>Una parola per riga, o con le virgole. Anche con un indizio: gatto = fa le fusa</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Apri un file</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>Gioca all&apos;impiccato con queste</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Esercitati</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>Ripassa quelle sbagliate</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>Premi una parola per registrarla.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>Tocca una casella per usarla come parola o come indizio, oppure per escluderla.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>Lettura della lista: {percent}%</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Leggo la lista…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>Registra le parole</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>Rinomina o modifica</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Salva e gioca</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>Da ripassare</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>La lista non è ancora stata salvata. Lascia aperta l&apos;app: riproverà.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>La lista è stata salvata come {file}.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>Le altre diventano i loro indizi.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>Il foglio è stato salvato come {file}.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>Questa lista sparirà per sempre.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>Scrivi o incolla</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>Se dici che una parola è scritta bene, come il nome del tuo gatto, resta salvata qui. Toccane una per toglierla.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>Su quali parole ci si esercita?</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Liste di parole</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>Le tue parole vanno in «Liste di parole».</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>un indizio per: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>in dubbio</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>letto come: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. Prossimo passo: {step}</translation>
    </message>
    <message>
        <source>{standing}. Written as: {spellings}</source>
        <translation>{standing}. Scritta così: {spellings}</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one with the same players takes its place.</source>
        <translation>C&apos;è una partita in sospeso. Se ne inizi un&apos;altra con gli stessi giocatori, prenderà il suo posto.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>Lingue disponibili</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Audio spento</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Audio acceso</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>Questo è per i grandi</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>Ops, ai folletti è caduto qualcosa! La partita è salva: premi Continua.</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>Qualcosa in {folder} ha bloccato l&apos;avvio, quindi giocatori e impostazioni non vengono toccati.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n stella</numerusform>
            <numerusform>%n stelle</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>Conta le stelle</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Serata giochi</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>Gioco {number} di {count}: {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Giochi</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>Buonanotte, {name}!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Durata</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>Lunga: circa 15 minuti a gioco</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>Media: circa 10 minuti a gioco</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>Poi: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>Nessuno prende una stella per questo gioco.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>Nessuno dei giochi scelti ha posto per così tanti giocatori.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>Si fanno tutti i giochi, uno dopo l&apos;altro. In ogni gioco prendi una stella, più una per ogni giocatore che batti. Vince la serata chi ha più stelle.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>Breve: circa 5 minuti a gioco</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Salta questo gioco</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>Qualcuno va a letto</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>Le stelle finora</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>Tiene le sue stelle, e gli altri continuano a giocare.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>Tiene le sue stelle. Gli altri ricominciano questo gioco.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>Chi va a letto?</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Più giovane</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Più giovane?</translation>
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
        <translation>Sì</translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>A gamepad has been unplugged.</source>
        <translation>Un controller è stato scollegato.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Lascia la partita</translation>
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
        <translation>La partita si salva dopo ogni mossa.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>Non legge ancora</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>Comincia a leggere</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>Modifica questo giocatore</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>Quanto sei grande?</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>La mia lingua</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>Senza foto</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>Registra il nome</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>La lingua di casa</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Scrivi il tuo nome</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Usa una foto</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Chi sei?</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>Ingrandisci</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Rimpicciolisci</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>Metti il viso nel cerchio</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>Impossibile salvare la foto in {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>La foto. Trascinala o spostala con le frecce.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>{file} non è un&apos;immagine leggibile. Prova con un JPEG o un PNG.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>{file} è troppo grande. Il limite è {megabytes} MB o {pixels} megapixel.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>Tre sono animali.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>Tre sono grandi animali selvatici.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>Tre sono uccelli.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>Tre sono bestioline.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>Tre si indossano.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>Tre si bevono.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>Tre si mangiano al fast food.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>Tre sono macchine volanti.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>Tre servono per disegnare e colorare.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>Tre servono per apparecchiare.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>Tre sono frutti.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>Tre sono mobili.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>Tre sono di metallo.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>Tre sono animali di casa.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>Tre sono posti dove dormire.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>Tre sono piante.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>Tre sono dolci.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>Tre si mangiano.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>Tre sono mezzi di trasporto.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>Tre sono attrezzi.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>Tre sono giocattoli.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>Tre stanno in cielo.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>Tre sono verdure.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>Tre si trovano a un compleanno.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>Tre si trovano in spiaggia.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>Tre si trovano in bagno.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>Tre sono cose dell&apos;inverno.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>Tre possono volare.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>Tre si comprano dal fornaio.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>Tre vanno su strada.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>Tre mangiano piante.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>Tre fanno luce.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>Tre si mettono ai piedi.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>Tre crescono nell&apos;orto.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>Tre hanno un guscio.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>Tre hanno quattro zampe.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>Tre hanno il pelo.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>Tre hanno gli zoccoli.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>Tre hanno le ruote.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>Tre cacciano altri animali.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>Tre depongono le uova.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>Tre vivono nel mare.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>Tre vivono nel bosco.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>Tre vivono in fattoria.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>Tre fanno musica.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>Tre usano l&apos;elettricità.</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>T-shirt</source>
        <translation>maglietta</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>TV</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>formica</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>mela</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>zaino</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>palla</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>palloncino</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banana</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>palla da basket</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>vasca</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>orso</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>letto</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>ape</translation>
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
        <translation>libro</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>stivale</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>ciotola</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>pane</translation>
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
        <translation>autobus</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>farfalla</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>cactus</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>torta</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>cammello</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>candela</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>caramella</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>cappellino</translation>
    </message>
    <message>
        <source>car</source>
        <translation>macchina</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>carota</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>castello</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>gatto</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>bruco</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>sedia</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>formaggio</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>ciliegie</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>pulcino</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>gallo</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>cioccolato</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>sveglia</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>nuvola</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>cappotto</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>caffè</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>computer</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>biscotto</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>pannocchia</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>mucca</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>granchio</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>pastello</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>coccodrillo</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>corona</translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation>cetriolo</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>tortina</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinosauro</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>cane</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>delfino</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>ciambella</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>vestito</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tamburo</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>anatra</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>uovo</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefante</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>abete</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>fuoco</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>camion dei pompieri</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>pesce</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>fenicottero</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>infradito</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>fiore</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>volpe</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>patatine</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>rana</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>giraffa</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>occhiali</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>guanti</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>capra</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>uva</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>chitarra</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>martello</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>cappello</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>cuore</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>riccio</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>elicottero</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>ippopotamo</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>cavallo</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>hot dog</translation>
    </message>
    <message>
        <source>house</source>
        <translation>casa</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>gelato</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>medusa</translation>
    </message>
    <message>
        <source>juice</source>
        <translation>succo</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>canguro</translation>
    </message>
    <message>
        <source>key</source>
        <translation>chiave</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>aquilone</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>posate</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>coccinella</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>foglia</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>limone</translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation>lampadina</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>leone</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>lecca-lecca</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>latte</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>scimmia</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>luna</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>moto</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>topo</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>fungo</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>polpo</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>arancia</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>gufo</translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation>pennello</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>colori</translation>
    </message>
    <message>
        <source>palm tree</source>
        <translation>palma</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>pappagallo</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>pera</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>piselli</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>penna</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>matita</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>pinguino</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>telefono</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>pianoforte</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>maiale</translation>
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
        <translation>aereo</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>patata</translation>
    </message>
    <message>
        <source>present</source>
        <translation>regalo</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>puzzle</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>coniglio</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>arcobaleno</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>razzo</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>panino</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>sega</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>sciarpa</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>forbici</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>monopattino</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>cacciavite</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>foca</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>squalo</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>pecora</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>conchiglia</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>nave</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>scarpa</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>lumaca</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>serpente</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>fiocco di neve</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>pupazzo di neve</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>sapone</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>calzini</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>divano</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>chiave inglese</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>ragno</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>cucchiaio</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>scoiattolo</translation>
    </message>
    <message>
        <source>star</source>
        <translation>stella</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fragola</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>sole</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>girasole</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>cigno</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>teiera</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>orsetto</translation>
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
        <translation>gabinetto</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>pomodoro</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>spazzolino</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>torcia</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>trattore</translation>
    </message>
    <message>
        <source>train</source>
        <translation>treno</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>albero</translation>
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
        <translation>tromba</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>tulipano</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>tartaruga</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>ombrello</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>violino</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>anguria</translation>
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
        <translation>Mamma Folletto</translation>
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
        <translation>Fantastico!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Evviva!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>Che bella mossa!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Ben fatto!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Che meraviglia!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Ce l&apos;hai fatta!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>La carta sfida va a chi ha risolto l&apos;ultimo rompicapo. Gli altri scelgono una carta da toccare. Toccala per 10 secondi senza guardare e di&apos; che cos&apos;è per vincere un pezzo. Se nessuno ha risolto l&apos;ultimo rompicapo, la carta sfida torna nel mazzo.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>Foglio A4</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Soluzioni</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>Copri la carta e nomina tutto quello che c&apos;è sopra.</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>Ritagliate un cervello per ogni giocatore e dividetelo nei suoi quattro pezzi.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>Incolla qualcosa che al tatto sia così.</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>Compare %n volta.</numerusform>
            <numerusform>Compare %n volte.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>Compare due volte.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>Guardate e tastate le dieci carte da toccare per mezzo minuto, poi mettetele da parte. Mescolate le altre in un mazzo coperto. Chi è più giovane gira la prima carta.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>Stampa un mazzo</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>Il filo dell&apos;animale porta lì.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>Il mazzo è stato salvato come {file}.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>Il pezzo sopra riempie il buco.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>Salva un PDF. Stampalo fronte-retro, girando sul lato lungo.</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>Scambia due carte dello stesso tipo con un pezzo di cervello. Puoi tenere al massimo quattro carte. Vince chi arriva a quattro pezzi prima degli altri.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>Foglio US Letter</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>Chi sa la risposta copre la carta con la mano, risponde e la scopre. Se indovini, tieni la carta. Se sbagli, la carta si scarta e salti il prossimo turno.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>Un nuovo tipo di carta! Questo è solo un esempio.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Capito!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>Basta esempi</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>Ora tocca la risposta.</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>Premi il pulsante verde per girare una carta.</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>Premi il pulsante verde quando tutti sono pronti.</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>Strofina la carta. Qual è?</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>Strofina le carte. Poi dovrai riconoscerne una al tatto.</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>Gli altri: toccate il tasto se è giusto, se no tenetelo premuto.</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>Più fai in fretta, più punti prendi!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>Due carte dello stesso tipo valgono un pezzo. Con quattro pezzi vinci!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>Quando lo sai, batti sul tuo tasto o sulla zampa.</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>Quando lo sai, tieni premuto il tasto e dillo.</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>La carta sfida va a chi ha risolto l&apos;ultimo rompicapo. Gli altri scelgono una carta da toccare. Strofinala per 10 secondi e di&apos; che cos&apos;è per vincere un pezzo di cervello.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>Batti il tuo record</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>I cerchi blu sono la mano sinistra, i quadrati arancioni la destra. Il pollice è 1. Metti quel dito su quel punto, come allo specchio, e batti sulla carta con l&apos;altra mano.</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>Costruisci il cervello</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>Segui con gli occhi il filo dell&apos;animale. Che cosa c&apos;è in fondo?</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>Batti sul tuo tasto o sulla tua zampa. La zampa più veloce copre la carta, e chi ha battuto risponde senza più guardare.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>Se indovini, tieni la carta. Puoi averne al massimo quattro. Se sbagli, salti il prossimo turno.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>Una sola figura compare due volte. Quale?</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>Un solo pezzo riempie il buco alla perfezione. Scegli la figura sotto quel pezzo.</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>Lo sai? Batti!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>Guarda le quattro cose. Batti, poi sceglile tutte e quattro a memoria.</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>Premi la risposta sulla carta. Le carte crescono con te, e ognuna che risolvi colora il tuo cervello.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>Giusto o sbagliato?</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>Il retro della carta mostra il tipo di rompicapo. Quando si gira, guardate tutti insieme.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>Ci sono dieci carte. Una risposta giusta vale 10 punti, e fino a 10 in più se batti in fretta.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>Tre cose hanno qualcosa in comune. Scegli quella che non c&apos;entra.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Gira una carta</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>Due carte dello stesso tipo valgono un pezzo del tuo puzzle a forma di cervello. Vince chi ha tutti e quattro i pezzi prima degli altri.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>Quale figura compare più volte delle altre?</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>%n pezzo di cervello</numerusform>
            <numerusform>%n pezzi di cervello</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n punti</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>Si può saltare una carta dopo 20 secondi.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>Una coppia! Vale un pezzo di cervello.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>Carta sfida vinta</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Risposte</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Chiedi prima</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Subito</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>Presto, prima che scada il tempo!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>Grandi</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>Pezzi di cervello per vincere</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Modifica la partita</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>Scegliete la carta che {name} deve toccare</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>Scegli una delle figure.</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>Arriva da sola</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>Vale lo stesso</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>Non vale</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>{name} ha indovinato?</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>Fallo, e batti sulla carta con l&apos;altra mano!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>Non aspetta</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>Facili</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>Ognuno ha la sua carta</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>Per esperti</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>Per soli 0,{hundredths} s!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>Al massimo quattro carte: prima scartane una.</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>Quattro: partita intera</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>Torna nel mazzo</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>Giù le mani! {name}, che cos&apos;era?</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>Difficili</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>Vantaggio agli altri</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>Tieni premuto e rispondi</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>{name} sta facendo così?</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>Vale solo subito dopo un rompicapo risolto.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>Lo sai? Batti sul tasto!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>Lo sai? Tieni premuto il tasto!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>Come allo specchio</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Piccoli</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>Piccoli: senza timer</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>Guardate e strofinate le dieci carte!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>Guarda la tua carta. Lo sai? Batti sul tasto!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>Medie</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Più tempo</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>Poi: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>Non proprio!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>Non proprio, ma non perdi niente.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>Per un pezzo di cervello servono due carte dello stesso tipo.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>Tempo scaduto!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Carte personali</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>Premi la risposta sulla carta!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>Ci sei? Premi la carta!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>Giusto</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>Giusto! {name} vince un pezzo di cervello.</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>Giusto, {name}!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Salta il turno</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>Salti il turno: stavolta non puoi battere.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>Salta questa</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>Qualcuno è stato più veloce.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>Via!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>Resta fuori</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>Tocca una figura</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>Questa era troppo difficile.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>La risposta: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>Il tempo parte quando la premi.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>Ora tocca agli scarti</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>Prossima carta</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>Gli altri scelgono una carta da toccare.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>La carta da toccare la scelgono gli altri.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>Sono gli altri a dire se è giusto.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>Chi fa prima</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>La carta da toccare</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>Le solite carte</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>Chi è più giovane gira la prima carta.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>Inizia chi è più giovane.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>Poi lascia il tasto.</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>Questa carta sfida torna nel mazzo.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tre</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>Tempo scaduto. Tutti pronti?</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>Nello stesso istante! Decide la sorte.</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>Troppo presto! Il tasto è bloccato per un attimo.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Scambia</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>Scambio delle coppie</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Gira una carta</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>Due carte dello stesso tipo valgono un pezzo di cervello.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>Due: partita breve</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Tipi</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>Scoprila</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>Attenzione…</translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>Aspetta %n secondo</numerusform>
            <numerusform>Aspetta %n secondi</numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation>Aspetta se è in testa</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>La giriamo noi</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>Dove va questo dito? Tocca il punto giusto.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Chi risponde</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>Sbagliato</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>Hai già giocato la tua carta. Ora tocca agli altri.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Più giovane</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Più giovane?</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>{name} ha scelto: {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name} ha %n pezzo di cervello</numerusform>
            <numerusform>{name} ha %n pezzi di cervello</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>{name} ha cinque carte e ne scarta una.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>{name} tocca la carta…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>{name} salta il prossimo turno.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>{name} ha fatto prima!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>{name}, cinque carte! Scartane una.</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>{name}, tieni lì il dito!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, non guardare!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>{name}, strofina la carta scura!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>{name}, rispondi ad alta voce!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>{name}, gira la prima carta!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>{name}, che cos&apos;è?</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>{name}, quale dito, e dove?</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>{name}, quali erano le cinque cose?</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>{name}, quali cose c&apos;erano?</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>{name}, qual è?</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>{name}, quali erano le sei cose?</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}, il tuo lucchetto dà un vantaggio agli altri.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>Puoi tenere la registrazione o premere il pulsante rosso per rifarla.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Ascolta</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>Non è stato trovato un microfono. Collegane uno o permetti all&apos;app di usarlo, e riprova.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>Non si è sentito niente. Controlla che un microfono sia acceso e riprova.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>Premi il pulsante rosso e parla.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registra</translation>
    </message>
    <message>
        <source>Say it now…</source>
        <translation>Parla adesso…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Ferma</translation>
    </message>
</context>
<context>
    <name>results</name>
    <message numerus="yes">
        <source>%n player(s) win together!</source>
        <translation>
            <numerusform>Vince %n giocatore!</numerusform>
            <numerusform>%n giocatori vincono insieme!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>Nuovo record, {name}!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>Pareggio! Siete tutti al primo posto.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Cambia giocatori</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>Continua ad allenarti, {name}!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>Novità nel tuo villaggio: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>{place}º posto: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Gioca ancora</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>Premi il pulsante verde per giocare ancora, o la casa per tornare all&apos;inizio.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>Il tuo record è {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>Vince {name}!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>{one} e {other} vincono insieme!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>Non è il tuo turno.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Adesso non si può.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partita</numerusform>
            <numerusform>%n partite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n vittoria</numerusform>
            <numerusform>%n vittorie</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>Record: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>Fai una partita: le tue coppe staranno qui.</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Classifica</translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>Ancora %n passo</numerusform>
            <numerusform>Ancora %n passi</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>Premi il tappetino e poi un disegno, per sentire se hanno lo stesso suono.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>vuoto</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>Chiedi ai grandi</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>Recupera</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Schermo intero</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Testo grande</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Meno animazioni</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>Più tempo</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Lettura vocale</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>Volume {level} di {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>Computer facile</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>Tutti i posti sono occupati. Tocca una faccia per liberare il suo posto.</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>Giocano tutti quelli con il segno verde. Tocca una faccia per cambiare, o il pulsante verde per cominciare.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Per i grandi</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Ospite</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Computer difficile</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Computer medio</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Altre opzioni</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nuovo giocatore</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>Gioca!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>Togli {name} da questa partita</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>Il computer non ha il livello «{level}». Scegli tra: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Chi altro gioca?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>In «{game}» non si gioca contro il computer.</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>Per «{game}» servono da {fewest} a {most} giocatori.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name} non gioca</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} gioca</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>Non si può leggere ad alta voce: questo computer non ha una voce.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>Parla la voce dell&apos;app. È sintetica.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>Parla la voce del computer.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>Parla la voce di espeak-ng.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Non c&apos;è audio: non si trovano altoparlanti né cuffie.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>Non c&apos;è audio: a questo computer manca una libreria audio.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Questo computer non ha una voce per questa lingua.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} Aggiungine una nelle impostazioni vocali del computer o installa espeak-ng.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>%n parola giusta</numerusform>
            <numerusform>%n parole giuste</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>Una parola sbagliata ritorna finché non la sai.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Controlla</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Copri</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>Prima indovina ogni parola. La volta dopo, guardala, coprila e scrivila. Poi ascoltala e scrivila. Una parola sbagliata ritorna.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>Impiccato con aiuto</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>Ascolta e scrivi</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>Ecco la parola. Guardala bene.</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>Come esercitarsi</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>Ascolta e scrivi la parola.</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>Guarda la parola. Poi coprila.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Guarda, copri, scrivi</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>Le mie parole</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>Quasi! Guarda le maiuscole.</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>Non proprio. Guarda le lettere segnate.</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>Ora scrivi la parola.</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>Mostra la parola</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>Un passo alla volta</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>Era l&apos;ultima parola!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>Di nuovo questa</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>Quali lettere ci sono nella parola?</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>Parola {number} di {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Prima scrivi la parola.</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>Sì, si scrive così!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>Ora è tutto salvato.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>Ancora da salvare: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>Non si può salvare niente in {folder} ({cause}). Puoi continuare a giocare.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Uscire senza salvare?</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>Esci senza salvare</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>Resta e riprova</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>Impossibile leggere il file {file} ({cause}), quindi resta com&apos;è.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>Il file {file} viene da un Pixie Parlour più recente, quindi resta com&apos;è.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>Il file {file} era danneggiato: è stata aperta l&apos;ultima copia buona.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>Il file {file} era danneggiato. È stato messo da parte in {folder}.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>giocatori e punteggi</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>registrazioni</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>impostazioni</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>esercizi di ortografia</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>il computer non lo permette</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>il disco è pieno</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>il file non si può leggere</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>il file è di un Pixie Parlour più recente</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>la partita</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>liste di parole</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>Animali</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>In casa</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Aggettivi</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>Azioni</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Cibi e bevande</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natura</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>Persone e corpo</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>Luoghi e viaggi</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>Giochi e musica</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Scuola</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Vestiti e accessori</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>caramella</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>mucca</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>impronta</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>sabbia</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>mare</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>serpente</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fragola</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>pallina da tennis</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>asciugamano</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>tartaruga</translation>
    </message>
</context>
<context>
    <name>village</name>
    <message>
        <source>Acorn house</source>
        <translation>Casa ghianda</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>Melo</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Panetteria</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Ape</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>Campanule</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>Casa stivale</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Farfalla</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Falò</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Carote</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Carretto</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castello</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gatto</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>Ciliegio</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nuvola</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Soffione</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Cerbiatto</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Cane</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Anatra</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Abete</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontana</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>Albero dei cappelli</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Riccio</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Gallina</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>Mongolfiera</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>Torre di puzzle</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Aquilone</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Coccinella</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterna</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>Cubi con le lettere</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Giostra</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Funghi</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>Il mio villaggio</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Picnic</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Maiale</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>Tocca le cose e spostale. Ogni partita porta qualcosa di nuovo.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Stagno</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>Casa zucca</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcobaleno</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Scuola</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Dondolo</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Pecora</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Scivolo</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Lumaca</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Scoiattolo</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>Fragole</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Girasole</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Altalena</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>Casa teiera</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Telescopio</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Tenda</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>Le frecce lo spostano. Premi Invio per posarlo.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>Casa fungo</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Tartaruga</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Casa sull&apos;albero</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>Casa tronco</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Tulipani</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Unicorno</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Pozzo</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>Fiore di campo</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Mulino</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>{name}, questo è il tuo villaggio!</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Game</source>
        <comment>a menu</comment>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Aiuto</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Scorciatoie da tastiera</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Riduci a icona</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Attiva o disattiva l&apos;audio</translation>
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
