<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>O grze</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>Kod źródłowy jest obok tego pliku do pobrania: pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencje</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>Użyte narzędzia: Python, Qt for Python i Pillow.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Otwórz folder danych</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>Obrazki: Fluent Emoji (Microsoft). Czcionka: Andika (SIL International).</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>Pixie Parlour {version} to wolne oprogramowanie (GPL 3 lub nowsza).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>Pisownia: Hunspell. Autorów słowników znajdziesz w Licencjach.</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>Dane rodziny są w {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>Tłumaczenia i wbudowane słowa napisał model językowy.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>Głosy są syntetyczne: Kokoro, SVOX Pico i RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>Częstość słów: wordfreq (Robyn Speer). Filtr słów: lista Shutterstock.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>Miś</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Kurczak</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Smok</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Lisek</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Żabka</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Myszka</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Sowa</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingwin</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Królik</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>broda</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>czoło</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>lewy policzek</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>lewe ucho</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>lewy mały palec</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>lewy palec środkowy</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>lewy palec wskazujący</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>lewy palec serdeczny</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>lewe ramię</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>lewy kciuk</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>nos</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>prawy policzek</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>prawe ucho</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>prawy mały palec</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>prawy palec środkowy</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>prawy palec wskazujący</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>prawy palec serdeczny</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>prawe ramię</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>prawy kciuk</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>czubek głowy</translation>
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
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>Nie, zostaw</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>Naciśnij zielony przycisk, żeby grać dalej.</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>Koordynacja</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>Znajdź parę</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Najwięcej</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirynt</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logika</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Pamięć</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>Co nie pasuje?</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>Zapamiętaj cztery obrazki!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>Zapamiętaj wszystkie!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>Potrzyj. Co to jest?</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>Wyzwanie dotykowe</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>Co zwierzak ma na sznurku?</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>Czego jest najwięcej?</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>Który palec i gdzie?</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>Co tu nie pasuje?</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>Co jest tu dwa razy?</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>Który kawałek tu pasuje?</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>dodaje listę z pliku tekstowego, Worda, PDF, arkusza lub fiszek</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>domyślnie format używany w danym kraju</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>polecenia</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>dla --game: Ania,Bartek,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>dla --game: zawsze to samo rozdanie</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>dla każdego wiersza stdin: ok, unknown lub unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>dla każdego wiersza stdin: słowa, o które mogło chodzić</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>dla każdego słowa ze stdin: liczba pomyłek komputera na trudnym poziomie</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>dla długiego stojaka, ze spacjami, łącznikami i apostrofami</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>od 1; 0 to wszystkie kolumny</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>od razu zacznij nową grę: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>przechowuje wszystkie dane użytkownika</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>zapisuje osobną listę na każdy tydzień</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>rozegraj gry między komputerami i wypisz wyniki jako JSON</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>wypisz, sprawdź, odgadnij lub importuj słowa do Wisielca</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>wczytaj wszystkie zasoby i narysuj każdą grę poza ekranem</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>wypisz wbudowane słowa</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>wypisz słowa i nic nie zapisuj</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>język dla tego uruchomienia: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>zapisz nową talię Wyścigu mózgów z odpowiedziami jako PDF</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>zapisz w pliku WAV to, co powiedziałaby aplikacja</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>--games wymaga liczby od 1 do {most}.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>--players i --seed wymagają --game.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>Każde imię w --players musi mieć od 1 do {most} znaków.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>Pixie Parlour nie może się uruchomić ({cause}). Może pomóc ponowna instalacja.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>Pixie Parlour już działa.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>To za długie do powiedzenia. Limit znaków: {most}.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>Aplikacja nie ma takiego nagrania i nie znaleziono innego głosu. Zainstaluj espeak-ng.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>Niezrozumiałe polecenie ({details}). Spróbuj --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Brak ekranu, na którym można otworzyć okno.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>Nie ma gry „{given}”. Do wyboru: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>Nie ma języka „{given}”. Do wyboru: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>Nie ma czego powiedzieć: podaj kilka słów.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>simulate przyjmuje tylko graczy komputerowych, np. bot:easy.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>{path} to plik, a --data-dir wymaga folderu.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>%n brązowy medal</numerusform>
            <numerusform>%n brązowe medale</numerusform>
            <numerusform>%n brązowych medali</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>%n rozwiązana karta</numerusform>
            <numerusform>%n rozwiązane karty</numerusform>
            <numerusform>%n rozwiązanych kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n złoty medal</numerusform>
            <numerusform>%n złote medale</numerusform>
            <numerusform>%n złotych medali</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>%n srebrny medal</numerusform>
            <numerusform>%n srebrne medale</numerusform>
            <numerusform>%n srebrnych medali</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>Brązowy medal!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>Złoty medal!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>Srebrny medal!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>Każda rozwiązana zagadka koloruje twój mózg.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>Naciśnij zielony przycisk, żeby zagrać.</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Ścigaj się z duszkiem</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>Duszek ma %n punkt.</numerusform>
            <numerusform>Duszek ma %n punkty.</numerusform>
            <numerusform>Duszek ma %n punktów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>{name}: duszek ma %n punkt.</numerusform>
            <numerusform>{name}: duszek ma %n punkty.</numerusform>
            <numerusform>{name}: duszek ma %n punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>Tym razem duszek był lepszy.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>Zagadki na dziś</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Duszek pokonany!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>Na dziś gotowe! Jutro czeka nowy medal.</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>poziom {level}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} z {total}</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>A hat did not fit, and you kept trying.</source>
        <translation>Mimo pomyłki nie poddajesz się.</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>Wszystkie skrzaty w domu przed nocą!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>Nikt nie odgadł twojego słowa: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>Księżyc wzeszedł, a skrzaty dziękują!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>Ta gra poszła ci dobrze: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>Masz gwiazdkę za każdą swoją grę.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>Masz %n trafioną czapkę.</numerusform>
            <numerusform>Masz %n trafione czapki z rzędu.</numerusform>
            <numerusform>Masz %n trafionych czapek z rzędu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>Masz %n trafioną literę.</numerusform>
            <numerusform>Masz %n trafione litery.</numerusform>
            <numerusform>Masz %n trafionych liter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>Masz %n rozwiązaną kartę.</numerusform>
            <numerusform>Masz %n rozwiązane karty.</numerusform>
            <numerusform>Masz %n rozwiązanych kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>Wszystkie słowa dobrze za pierwszym razem.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>Miło, że jesteś z nami.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>Udało ci się poznać kartę dotykiem.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>Żaden skrzat nie dostał od ciebie złej czapki.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>Brawo za grę do samego końca.</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>Udało ci się rozwiązać: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>Twoja zamiana czapek była trafna.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>Przy kolejnej próbie udało się: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>Brawo za odważną próbę.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>Udało ci się odgadnąć słowo: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>Twoja dobra odpowiedź była najszybsza.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>{pixie} ma swoją czapkę dzięki tobie.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>Ale galimatias!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>Wyścig mózgów</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Zagadki na dziś</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Wisielec</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Pisownia</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>Trzy gry stołowe dla całej rodziny</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>Naciśnij te cyfry, a potem „Gotowe”:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>osiem</translation>
    </message>
    <message>
        <source>five</source>
        <translation>pięć</translation>
    </message>
    <message>
        <source>four</source>
        <translation>cztery</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>dziewięć</translation>
    </message>
    <message>
        <source>one</source>
        <translation>jeden</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>siedem</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sześć</translation>
    </message>
    <message>
        <source>three</source>
        <translation>trzy</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dwa</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>First time? A hand can show you what to do.</source>
        <translation>Pierwszy raz? Rączka pokaże ci, co robić.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>Pokaż, jak grać</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>Już nie pokazuj</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>Już umiemy</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>%n punkt</numerusform>
            <numerusform>%n punkty</numerusform>
            <numerusform>%n punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Obrazek</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>Obrazek do słowa</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>Słowo musi mieć co najmniej %n literę.</numerusform>
            <numerusform>Słowo musi mieć co najmniej %n litery.</numerusform>
            <numerusform>Słowo musi mieć co najmniej %n liter.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>Różne</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>Zawsze komputer</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>Pytaj „Bez błędu?”</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>Wolę podać literę</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>Podawaj po jednej literze.</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Wielkie litery</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>Zakryj litery</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>{name}: czy słowo jest napisane bez błędu?</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>W każdej drużynie ktoś musi być.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>Każdy osobno</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Patrzy tylko {name}!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Każdy po kolei</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>Gdy nikt nie patrzy, naciśnij najpierw zielony przycisk.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Pierwsze słowa</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>Z listy</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>Z drugiej strony czyta się normalnie.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>Posłuchaj słowa</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>Zaczynasz?</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>Zaczyna</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>Poziom słów komputera</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>Znam to słowo!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>Bez błędu?</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>Pisze się „{word}”, ale sam ogonek czy kreska nie liczy się jako błąd.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Zostaje tak</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Język słów</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>Długość słów</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>Chcę poprawić</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>Litery czy obrazki</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>Dłuższe słowa</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>Błąd w słowie! Rundę wygrywa {name}.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>Jest błąd: punkt dostaje {name}</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>Limit pomyłek</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>Pomyłki: {step} z {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>Prawie! Sprawdź ogonki, kreski i kropki przy literach.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Następna runda</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>{name}, nie podglądaj!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>Nie, to nie {word}.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Nikt nie patrzy</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>Punkty do wygranej</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>Wybierz obrazek</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Obrazek</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Obrazek {number}</translation>
    </message>
    <message>
        <source>Play it in this language: {language}</source>
        <translation>Zagraj w tym języku: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>Gra literami</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>Gra obrazkami</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>Gotowe!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>Zapamiętaj to słowo</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>Pokaż litery</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>Pokaż propozycje</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Małe litery</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>Ułóż całe słowo. Złe słowo to jedna pomyłka.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>Bez błędu: punkt dostaje {name}</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>Ludzik</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Propozycja {number}</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Huśtawka</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Drużyna</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>Drużyny czy osobno</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>To rzadkie słowo albo imię. Może chodzi o któreś z tych?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>To rzadkie słowo albo imię. Może chodzi o: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>To był ostatni punkt!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>To jest to!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>Flagi</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>Gwiazdy</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>Podpowiedź komputera</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>Słowa komputera</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>Słownik nie zna tego słowa. Może chodzi o któreś z tych?</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>Słownik nie zna tego słowa. Może chodzi o: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>Słownik nie zna tego słowa.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>Słownik zna to słowo.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>Na stojaku mieści się najwyżej %n litera.</numerusform>
            <numerusform>Na stojaku mieszczą się najwyżej %n litery.</numerusform>
            <numerusform>Na stojaku mieści się najwyżej %n liter.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>Temat lub podpowiedź z listy</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>Słowo ma %n literę.</numerusform>
            <numerusform>Słowo ma %n litery.</numerusform>
            <numerusform>Słowo ma %n liter.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>Słowo miało być w tym języku: {language}. Jest poprawne w innym: {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>Język słowa: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Temat: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>Ten komputer nie sprawdza pisowni, więc liczy się tylko wbudowane słownictwo.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>To jedno ze słów twojej rodziny.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>To słowo jest na jednej z waszych list.</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>Płytka {number}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Płytki</translation>
    </message>
    <message>
        <source>To suit the computer player</source>
        <comment>an easy computer player hides easy words</comment>
        <translation>Zależnie od przeciwnika</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>Trudne słowa</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Dwie drużyny</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>Do 24, ze spacjami</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>Do 8 liter</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>Przy układaniu słowa</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>Kto ukrywa słowa</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>Słowo {number}</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>ukrywa słowo</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>zgaduje</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>Litera {letter} już była. Nic nie tracisz.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>Litera {letter} jest w słowie</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>Litery {letter} nie ma w słowie</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>{name} i drużyna, nie patrzcie!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>{name} odgaduje słowo!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name} ma %n punkt</numerusform>
            <numerusform>{name} ma %n punkty</numerusform>
            <numerusform>{name} ma %n punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>{name} zgaduje…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>{name} wymyśla słowo…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>{name} wygrywa rundę!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, nie patrz!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>{name}, wybierz literę!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>{name}, wybierz tajny obrazek!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>{name}, ułóż tajne słowo</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>{name}, jakie to słowo?</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>Słowo {word} już było. Nic nie tracisz.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>Zgadnij słowo, robiąc mało błędów, a zdobędziesz punkt!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>Znasz całe słowo? Naciśnij tutaj.</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>Albo wybierz obrazek, a słowo ułoży się samo.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>Naciśnij tutaj, by zacząć nową rundę.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Naciśnij tutaj, gdy inni nie patrzą.</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>Naciśnij tutaj i wybierz tajny obrazek.</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>Naciśnij lub wpisz literę, która może być w słowie.</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>Naciśnij lub wpisz litery tajnego słowa.</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>Potem naciśnij tutaj, by ukryć słowo.</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>Co jest na obrazku? Naciśnij literę, która może być w tym słowie.</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>Wygrana runda to punkt. Potem zamieniacie się rolami. Jeśli w słowie był błąd, punkt dostaje strona, która zgadywała. Wygrywa, kto pierwszy zapełni wszystkie dziurki.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>Zła litera to pomyłka</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>Podaj literę</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>Po każdej pomyłce przybywa część obrazka. Gdy obrazek jest cały, rundę wygrywa ten, kto ukrył słowo.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>Odgadnij słowo od razu albo litera po literze, a wygrasz rundę. Złe słowo to jedna pomyłka.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>Ukryj słowo</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>Jeśli jest w słowie, odwracają się wszystkie płytki z tą literą. Za powtórzenie litery nic nie tracisz.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>Znasz słowo? Podaj je!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>Jedna strona układa słowo od {fewest} do {most} liter, a druga nie patrzy. Płytki stawia się od końca, żeby z drugiej strony dało się je przeczytać.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>ROBOT</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>Zdobywaj punkty</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>Gdy czapka pasuje, skrzat jest twój. Wygrywa, kto ma ich najwięcej!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>Znajdź skrzata z tym wzorem i załóż mu czapkę.</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>Odprowadź wszystkie skrzaty, zanim wzejdzie księżyc!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>Czy ten skrzat ma taki sam wzór?</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>Inny? Odłóż obie czapki.</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>Inny? Sprawdź drugiego skrzata.</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>Potrzyj tu, by poczuć wzór w czapce.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Naciśnij tutaj, gdy inni nie patrzą.</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>Czapki się pomieszały! Naciśnij jedną, by ją podnieść.</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>Taki sam? Załóż skrzatowi czapkę.</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>Tu nadal czujesz pierwszą czapkę.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>Czy pasuje?</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>Grajcie razem lub w pojedynkę. Gdy w turze żaden skrzat nie wróci do domu, księżyc trochę się wznosi. Odprowadźcie wszystkie skrzaty, zanim wzejdzie!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>Jeśli w dotyku jest taka jak głowa skrzata, załóż mu ją. Masz rację? Czapka i skrzat są twoje. Jeśli nie, czapka wraca na miejsce.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>Nie? Sprawdź drugiego skrzata</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>Podnieś czapkę i dotknij jej</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>Gdy jest twoja kolej, podnieś dowolną czapkę. Potrzyj ciemną matę, by poczuć, co jest w środku. Inni nie podglądają!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Gramy razem</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>Zdejmij czapkę drugiemu skrzatowi i połóż ją na trawie. Jeśli twoja do niego pasuje, bierzesz ją razem z nim, a czapkę z trawy dostaje pierwszy skrzat. Jeśli nie, obie wracają na miejsce.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>Łatwa wersja</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Zbierz najwięcej skrzatów</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>Skrzaty pomyliły czapki. Każdy ma na głowie inny wzór i tylko jedna czapka ma w środku taki sam.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>Skrzaty stoją bez czapek, a czapki leżą na trawie. Dotknij czapki, popatrz na skrzaty i daj ją jednemu. Jeśli pasuje, czapka i skrzat są twoje.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>Potem gra następna osoba. Zapamiętuj, co widzisz! Gra się kończy, gdy każdy skrzat ma swoją czapkę.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>Co za galimatias!</translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>%n skrzat</numerusform>
            <numerusform>%n skrzaty</numerusform>
            <numerusform>%n skrzatów</numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation>Duży palec: łatwiej</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>Wybierz innego skrzata, a zdejmie czapkę.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyczna</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>Czy pasuje?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwa</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>Każdy skrzat ma swoją czapkę!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Patrzy tylko {name}!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>Mata dotykowa</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>Znajdź skrzata do czapki, którą trzymasz.</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Palec</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>Zaczynasz?</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Zaczyna</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>Czapka {number}</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>Jeśli czapka pasuje, przeciągnij ją na skrzata.</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>Pasuje!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>Pasuje! {name} zdobywa skrzata.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>Pasuje! {pixie} może iść do domu.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>Najpierw podnieś czapkę.</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>Podnieś czapkę, by jej dotknąć</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>Zanim się poddasz, podnieś drugą czapkę.</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>Nie, odłóż obie</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>Nie, inny skrzat</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Nikt nie patrzy</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>Ojej, to nie ta czapka.</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>Tylko dwie czapki w jednej turze!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>Ups, cofnij</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>Inni nie podglądają!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>Skrzaty</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>Potrzyj środek czapki</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>Dotyk w sekrecie</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>Pomiń historyjkę</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>Ta czapka czeka na trawie. Nikt jej nie dotyka.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>Wybierz skrzata bez czapki.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>Czapka na trawie</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>Podniesiona czapka</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>Księżycowi został %n krok</numerusform>
            <numerusform>Księżycowi zostały %n kroki</numerusform>
            <numerusform>Księżycowi zostało %n kroków</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>Księżyc wzeszedł. Mama Skrzatowa rozdaje ostatnie czapki.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Zbierz najwięcej skrzatów</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>Inni nie patrzą</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>Wzór: {pixie}</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>Tu nie ma czapki.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>To ostatni skrzat, więc musi pasować!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>Malutki palec: trudniej</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>Razem, zanim wzejdzie księżyc</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>Zwykły palec</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Wersja</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>Poczekaj, aż inni się odwrócą</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>Poczekaj, aż inni się odwrócą.</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>Patrz, która czapka jest sprawdzana</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>Patrz, co skrzaty mają na głowach</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Sposób gry</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>Ale wiatr! Czapki się pomieszały. Co powie Mama Skrzatowa?</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>Czyja to czapka?</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>Ten skrzat był już sprawdzany.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Twoja kolej</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>{name}: to nie była ta czapka.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name} ma %n skrzata</numerusform>
            <numerusform>{name} ma %n skrzaty</numerusform>
            <numerusform>{name} ma %n skrzatów</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>{name} wybiera czapkę…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>{name} dotyka czapki…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>{name}, a do tego pasuje?</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>{name}, czy pasuje do tego skrzata?</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>{name}, podnieś czapkę!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>{name}, czyja to czapka?</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>został %n dzień</numerusform>
            <numerusform>zostały %n dni</numerusform>
            <numerusform>zostało %n dni</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>Usunięty gracz lub lista słów czeka tu przez 30 dni.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>Wiek, od którego zależą ułatwienia</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>Zmiany działają od następnej karty.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>Przez 30 dni można przywrócić tego gracza w Ustawieniach, razem z wynikami.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Ułatwienia</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Nie podano</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>Nie ma miejsca na więcej graczy. Najpierw kogoś usuń.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>Lektor czyta na głos</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>Mój mózg</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>Wybierz grę!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>Naciśnij swoją buzię albo wybierz grę!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} graczy</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>{name} zagra z tobą.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>{name}, w co zagramy?</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>Niepewne: „{entry}”, przyjęte jako: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>Zostaje, choć słownik go nie zna: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>Nie znaleziono żadnych słów.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>Pominięto „{entry}”: {reason}</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>Część słów jest w tym języku: {language}. Dla nich użyj --lang {code}.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>Ten plik JSON jest uszkodzony lub niepełny.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>Ten plik KVTML jest uszkodzony lub niepełny.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>Ten PDF to skan lub obraz i nie zawiera tekstu. Wpisz słowa ręcznie.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>Ten PDF jest za długi. Limit stron: {most}.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>Ten plik jest uszkodzony, niepełny lub chroniony hasłem.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>Ten plik jest spakowany i po rozpakowaniu ma ponad {most} MB tekstu. Skopiuj z niego słowa i wklej je.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>To stary lub zablokowany plik Office. Zapisz go jako docx lub xlsx, bez hasła.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>To za dużo na listę słów. Limit to {most} MB.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>Takiego pliku nie da się odczytać. Skopiuj z niego słowa i je wklej.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>Ta lista jest za długa. Limit wierszy: {most}.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>Nie można odczytać pliku {file} ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>Nie można zapisać pliku {file} ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>Nie można zapisać listy w {folder} ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>Nie ma kolumny {column}. Ostatnia to {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>Nie ma pliku {file}.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>Z --split każda z nich będzie osobną listą: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>podpowiedź</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>podpowiedź bez słowa</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>etykieta lub suma</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>tytuł lub nagłówek</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>słowo</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>w innej kolumnie</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>pominięte</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>litery innego alfabetu</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>ponad %n litera</numerusform>
            <numerusform>ponad %n litery</numerusform>
            <numerusform>ponad %n liter</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>brak w słowniku</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>nie tylko litery</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>tylko jedna litera</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>część wiadomości</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>już było</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} to folder. Wybierz plik.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>Dotykaj czapek skrzatów, klep w karty z zagadkami i zgaduj słowa. Dzieci i dorośli grają razem przy jednym komputerze, we własnym języku.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>Pixie Parlour wciąż działa. Zamknij program i spróbuj jeszcze raz.</translation>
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
        <translation>Wielka litera</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>Łącznik</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Następne słowo</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Zmaż</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spacja</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>Wszystkie klawisze działają naraz!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>Wybierz literę, cyfrę lub znak.</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>Przytrzymajcie wszyscy naraz swoje klawisze. Aby zmienić klawisz, naciśnijcie go na ekranie.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>Przytrzymaj klawisz</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>Jeśli wszyscy naciskali, klawiatura blokuje klawisze z krzyżykiem.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>Klawisze graczy</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>Ktoś już ma ten klawisz.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>Stuknij klawisz</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>Stuknij: dalej. Przytrzymaj: wybierz</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>Tym padem gra {name}.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>Inne klawisze</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>{name}, naciśnij nowy klawisz albo przycisk na padzie.</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>Spacja lub łącznik musi stać między literami.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>Tylko litery: nie ma płytek z cyframi.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>Tylko litery: nie ma płytki „{sign}”.</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>Tylko jedno słowo: nie ma płytki ze spacją.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>Litery „{letter}” nie ma w alfabecie tego języka.</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>%n osobna lista</numerusform>
            <numerusform>%n osobne listy</numerusform>
            <numerusform>%n osobnych list</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n słowo</numerusform>
            <numerusform>%n słowa</numerusform>
            <numerusform>%n słów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>Przyjęto %n słowo</numerusform>
            <numerusform>Przyjęto %n słowa</numerusform>
            <numerusform>Przyjęto %n słów</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>Arkusz do druku</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>Dodaj gracza na ekranie głównym, a jego postępy zostaną zapisane.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>Dodaj słówka z tego tygodnia, a dziecko je poćwiczy. Możesz też upuścić plik na to okno.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>Wszystko na jednej liście</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>W trakcie nauki</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>Zmień kolumnę {number}</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>Zmień ten wiersz</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>Sprawdź słowa</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>Najpierw zamknij to okienko, potem upuść plik.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>niepewne: {count}</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>Edytuj słowa</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksportuj</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>Nasze słowa</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>Przez 30 dni można ją przywrócić w Ustawieniach.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>Zapomnij „{word}”</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Dokończ</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Jak poszło</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Opanowane</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>Opanowane: {known} z {count}. Nadal z błędem: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>Lista {number}</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Więcej kolumn</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>Nazwij listę</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>Jeszcze niećwiczone</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>Jeszcze niezapisana jako lista</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>Po jednym słowie w linii lub po przecinku. Możesz dodać podpowiedź: kot = mruczy</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Otwórz plik</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>Zagraj tymi słowami w Wisielca</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Ćwicz</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>Ćwicz te z błędami</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>Naciśnij słowo, żeby je nagrać.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>Naciśnij pole, by wybrać: słowo, podpowiedź lub pominięte.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>Wczytywanie listy: {percent} ze 100</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Wczytywanie listy…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>Nagraj słowa</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>Zmień nazwę lub edytuj</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Zapisz i graj</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>Nadal z błędem</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>Listy nie udało się jeszcze zapisać. Nie zamykaj aplikacji: spróbuje ponownie.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>Listę zapisano jako {file}.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>Pozostałe będą podpowiedziami.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>Arkusz zapisano jako {file}.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>Ta lista zniknie na zawsze.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>Wpisz lub wklej</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>Gdy uznacie, że słowo jest bez błędu, np. imię zwierzaka, trafi ono tutaj. Naciśnij słowo, by je usunąć.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>Które słowa są do ćwiczenia?</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Listy słów</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>Własne słowa dodasz pod przyciskiem „Listy słów”.</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>podpowiedź do: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>niepewne</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>przyjęte jako: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. Następny krok: {step}</translation>
    </message>
    <message>
        <source>{standing}. Written as: {spellings}</source>
        <translation>{standing}. Zapisane jako: {spellings}</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one with the same players takes its place.</source>
        <translation>Poprzednia gra jeszcze trwa. Nowa gra z tymi samymi graczami ją zastąpi.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>Dostępne języki</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Dźwięk wyłączony</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Dźwięk włączony</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>To jest dla dorosłych</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>Ups, skrzaty coś upuściły! Gra jest zapisana: naciśnij „Graj dalej”.</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>Coś w {folder} zablokowało start, więc gracze i ustawienia pozostają nietknięte.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n gwiazdka</numerusform>
            <numerusform>%n gwiazdki</numerusform>
            <numerusform>%n gwiazdek</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>Policz gwiazdki</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Wieczór gier</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>Gra {number} z {count}: {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>Dobranoc, {name}!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Jak długo</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>Długo: około 15 minut na grę</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>Średnio: około 10 minut na grę</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>Teraz: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>Nikt nie dostanie za nią gwiazdki.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>W żadnej z wybranych gier nie ma miejsca dla tylu graczy.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>Zagrajcie po kolei we wszystkie gry. Dostajesz gwiazdkę za udział i po jednej za każdą pokonaną osobę. Wygrywa, kto zbierze najwięcej gwiazdek.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>Krótko: około 5 minut na grę</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Pomiń tę grę</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>Ktoś idzie spać</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>Zdobyte gwiazdki</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>Gwiazdki zostają, a reszta gra dalej.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>Gwiazdki zostają. Reszta zaczyna tę grę od nowa.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>Kto idzie spać?</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Najmłodsza osoba</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Najmłodsza osoba?</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Off</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Tak</translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>A gamepad has been unplugged.</source>
        <translation>Pad został odłączony.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Odejdź od stołu</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Your game is saved after every move.</source>
        <translation>Gra zapisuje się po każdym ruchu.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>Maluch, jeszcze nie czyta</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>Uczy się czytać</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>Starszy gracz</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>Zmień tego gracza</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>Maluch czy ktoś starszy?</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>Mój język</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>Bez zdjęcia</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrazki</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>Nagraj imię</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>Język rodziny</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Wpisz swoje imię</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Użyj zdjęcia</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Kim jesteś?</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>Bliżej</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>Umieść twarz w kółku</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>Nie można zapisać zdjęcia w {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>Zdjęcie. Przeciągnij je albo przesuń strzałkami.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>Nie można odczytać pliku {file} jako obrazu. Wybierz JPEG lub PNG.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>Plik {file} jest za duży. Limit to {megabytes} MB lub {pixels} Mpx.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>Trzy to zwierzęta.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>Trzy to duże dzikie zwierzęta.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>Trzy to ptaki.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>Trzy to robaczki.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>Trzy to ubrania.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>Trzy to napoje.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>Trzy to fast food.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>Trzy to latające maszyny.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>Trzy służą do rysowania i malowania.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>Trzy służą do nakrywania do stołu.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>Trzy to owoce.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>Trzy to meble.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>Trzy są z metalu.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>Trzy to zwierzęta domowe.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>W trzech można spać.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>Trzy to rośliny.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>Trzy to słodycze.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>Trzy można zjeść.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>Trzy to pojazdy.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>Trzy to narzędzia.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>Trzy to zabawki.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>Trzy widać na niebie.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>Trzy to warzywa.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>Trzy pasują do urodzin.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>Trzy pasują do plaży.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>Trzy pasują do łazienki.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>Trzy pasują do zimy.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>Trzy potrafią latać.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>Trzy są z piekarni.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>Trzy jeżdżą po ulicy.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>Trzy jedzą rośliny.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>Trzy świecą.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>Trzy nosi się na stopach.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>Trzy rosną nisko przy ziemi.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>Trzy mają skorupę.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>Trzy mają po cztery nogi.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>Trzy mają futro.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>Trzy mają kopyta.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>Trzy mają koła.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>Trzy polują na inne zwierzęta.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>Trzy składają jaja.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>Trzy żyją w morzu.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>Trzy żyją w lesie.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>Trzy mieszkają na wsi.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>Trzy to instrumenty.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>Trzy działają na prąd.</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>T-shirt</source>
        <translation>koszulka</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>telewizor</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>mrówka</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>jabłko</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>plecak</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>piłka</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>balon</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banan</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>piłka do kosza</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>wanna</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>niedźwiedź</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>łóżko</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>pszczoła</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>dzwonek</translation>
    </message>
    <message>
        <source>bike</source>
        <translation>rower</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>żaglówka</translation>
    </message>
    <message>
        <source>book</source>
        <translation>książka</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>kozak</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>miska</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>chleb</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>brokuł</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>burger</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>autobus</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>motyl</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>kaktus</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>tort</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>wielbłąd</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>świeczka</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>cukierek</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>czapka</translation>
    </message>
    <message>
        <source>car</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>marchewka</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>zamek</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>kot</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>gąsienica</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>krzesło</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>ser</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>wiśnie</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>kurczaczek</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>kogut</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>czekolada</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>budzik</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>chmura</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>płaszcz</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>kawa</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>komputer</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>ciastko</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>kukurydza</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>krowa</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>krab</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>kredka</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>krokodyl</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>korona</translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation>ogórek</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>babeczka</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinozaur</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>pies</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>delfin</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>pączek</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>sukienka</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>bębenek</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>kaczka</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>jajko</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>słoń</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>choinka</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>ogień</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>wóz strażacki</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>ryba</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>flaming</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>klapek</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>kwiatek</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>lis</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>frytki</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>żaba</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>żyrafa</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>okulary</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>rękawiczki</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>koza</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>winogrona</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>gitara</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>młotek</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>kapelusz</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>serce</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>jeż</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>helikopter</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>hipopotam</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>koń</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>hot dog</translation>
    </message>
    <message>
        <source>house</source>
        <translation>dom</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>lody</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>meduza</translation>
    </message>
    <message>
        <source>juice</source>
        <translation>sok</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>kangur</translation>
    </message>
    <message>
        <source>key</source>
        <translation>klucz</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>latawiec</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>nóż i widelec</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>biedronka</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>liść</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>cytryna</translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation>żarówka</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>lew</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>lizak</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>mleko</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>małpa</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>księżyc</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>motor</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>mysz</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>grzyb</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>ośmiornica</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>pomarańcza</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>sowa</translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation>pędzel</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>farby</translation>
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
        <translation>papuga</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>gruszka</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>groszek</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>długopis</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>ołówek</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>pingwin</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>telefon</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>pianino</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>świnka</translation>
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
        <translation>samolot</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>ziemniak</translation>
    </message>
    <message>
        <source>present</source>
        <translation>prezent</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>puzzle</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>królik</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>tęcza</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>rakieta</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>róża</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>kanapka</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>piła</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>szalik</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>nożyczki</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>hulajnoga</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>śrubokręt</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>foka</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>rekin</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>owca</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>muszelka</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>statek</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>but</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>ślimak</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>wąż</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>śnieżynka</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>bałwan</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>mydło</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>skarpetki</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>kanapa</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>klucz do śrub</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>pająk</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>łyżka</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>wiewiórka</translation>
    </message>
    <message>
        <source>star</source>
        <translation>gwiazda</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>truskawka</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>słońce</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>słonecznik</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>łabędź</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>czajniczek</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>miś</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>namiot</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>tygrys</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>sedes</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>pomidor</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>szczoteczka</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>latarka</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>traktor</translation>
    </message>
    <message>
        <source>train</source>
        <translation>pociąg</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>drzewo</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>spodnie</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>ciężarówka</translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation>trąbka</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>tulipan</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>żółw</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>parasol</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>skrzypce</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>arbuz</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>wieloryb</translation>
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
        <translation>Mama Skrzatowa</translation>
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
        <translation>Świetnie!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hura!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>Sprytnie!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Brawo!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Wspaniale!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Udało się!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>Wyzwanie dostaje ten, kto wygrał ostatnią zagadkę. Inni wybierają kartę dotykową. Dotykaj jej 10 sekund bez patrzenia i zgadnij, co to, a zdobędziesz kawałek. Jeśli nikt nie wygrał ostatniej zagadki, wtasujcie wyzwanie z powrotem.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>Papier A4</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Odpowiedzi</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>Zakryj kartę i wymień wszystko, co na niej jest.</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>Wytnijcie mózg dla każdego gracza i potnijcie go na cztery kawałki.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>Przyklej coś, co jest takie w dotyku.</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>Jest %n raz.</numerusform>
            <numerusform>Jest %n razy.</numerusform>
            <numerusform>Jest %n razy.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>Jest dwa razy.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>Przez pół minuty oglądajcie dziesięć kart dotykowych i dotykajcie ich, a potem je odłóżcie. Resztę potasujcie w zakryty stos. Pierwszą kartę odkrywa najmłodszy gracz.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>Drukuj talię</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>Tam prowadzi sznurek zwierzaka.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>Talię zapisano jako {file}.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>Kawałek powyżej pasuje do dziury.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>Powstanie plik PDF. Wydrukuj go dwustronnie, z obrotem wzdłuż długiej krawędzi.</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>Wymień dwie karty jednego rodzaju na kawałek mózgu. Możesz mieć najwyżej cztery karty. Wygrywa ten, kto pierwszy zbierze cztery kawałki.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>Papier US Letter</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>Kto zna odpowiedź, zakrywa kartę dłonią, odpowiada i ją odsłania. Dobrze: bierzesz kartę. Źle: karta odpada, a ty pauzujesz przy następnej zagadce.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>Nowy rodzaj karty! To tylko przykład.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Jasne!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>Dość przykładów</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>Teraz naciśnij odpowiedź.</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>Naciśnij zielony przycisk, by odkryć kartę.</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>Naciśnij zielony przycisk, gdy wszyscy będą gotowi.</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>Potrzyj kartę. Która to?</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>Potrzyj karty. Potem zgadniesz po dotyku.</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>Pozostali: stuknijcie klawisz, jeśli dobrze. Jeśli nie, przytrzymajcie.</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>Im szybciej odpowiesz, tym więcej punktów!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>Dwie karty jednego rodzaju to kawałek mózgu. Zbierz cztery kawałki, a wygrasz!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>Gdy wiesz, klepnij swój klawisz albo łapkę.</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>Gdy wiesz, przytrzymaj klawisz i powiedz.</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>Wyzwanie dostaje ten, kto wygrał ostatnią zagadkę. Inni wybierają kartę dotykową. Pocieraj ją 10 sekund i zgadnij, co to, a zdobędziesz kawałek mózgu.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>Pobij swój rekord</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>Niebieskie kółka to lewa ręka, a pomarańczowe kwadraty – prawa. Kciuk to 1. Przyłóż ten palec do wskazanego miejsca, jak w lustrze, a drugą ręką klepnij kartę.</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>Ułóż swój mózg</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>Śledź wzrokiem sznurek zwierzaka. Co jest na drugim końcu?</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>Klepnij swój klawisz albo łapkę. Najszybsza łapka zakrywa kartę i ta osoba odpowiada już bez patrzenia.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>Dobrze? Karta jest twoja. Możesz mieć najwyżej cztery. Źle? Pauzujesz przy następnej zagadce.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>Tylko jeden obrazek jest tu dwa razy. Który?</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>Tylko jeden kawałek dokładnie pasuje do dziury. Wybierz obrazek, który jest pod nim.</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>Wiesz? Klepnij!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>Popatrz na cztery rzeczy. Klepnij i wskaż wszystkie z pamięci.</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>Naciśnij odpowiedź na karcie. Karty są coraz trudniejsze, a każda rozwiązana koloruje twój mózg.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>Dobrze czy źle?</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>Tył karty pokazuje rodzaj zagadki. Gdy karta się odwraca, wszyscy patrzą naraz.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>Jest dziesięć kart. Za dobrą odpowiedź dostajesz 10 punktów, a za szybkie klepnięcie nawet 10 więcej.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>Trzy rzeczy pasują do siebie. Wybierz tę, która nie pasuje.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Odkryj kartę</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>Za dwie karty jednego rodzaju dostajesz kawałek mózgu do układanki. Wygrywa, kto pierwszy zbierze cztery kawałki.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>Który obrazek powtarza się najczęściej?</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>%n kawałek</numerusform>
            <numerusform>%n kawałki</numerusform>
            <numerusform>%n kawałków</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punkt</numerusform>
            <numerusform>%n punkty</numerusform>
            <numerusform>%n punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>Kartę można pominąć po 20 sekundach.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>Para! Za to jest kawałek mózgu.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>Wygrana karta wyzwania</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Odpowiedzi</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Zapytaj</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Od razu</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>Szybko, zanim minie czas!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>Starszy gracz</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>Kawałki do wygranej</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Zmień zasady</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>Wybierzcie kartę. Zgaduje {name}</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>Wybierz jeden z obrazków.</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>Odkrywa się sama</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>Zalicz</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>Nie zaliczaj</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>{name}: czy odpowiedź była dobra?</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>Zrób to i klepnij kartę drugą ręką!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>Nie czeka</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>Łatwe</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>Każdy ma swoją kartę</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>Szybciej o 0,{hundredths} s!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>Najwyżej cztery karty: najpierw jedną oddaj.</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>Cztery: cała gra</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>Wraca do talii</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>Ręce z klawiszy! {name}, co to było?</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>Trudne</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>Fory dla innych</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>Trzymaj klawisz i mów</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>Czy {name} tak robi?</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>Liczy się tylko zaraz po wygranej zagadce.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>Wiesz? Klepnij klawisz!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>Wiesz? Przytrzymaj klawisz!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>Jak w lustrze</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Maluch</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>Maluch: bez zegara</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>Obejrzyjcie i potrzyjcie karty dotykowe!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>Patrz na swoją kartę. Wiesz? Klepnij klawisz!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>Średnie</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Więcej czasu</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>Potem: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>Nie tym razem!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>Nie tym razem, ale nic nie tracisz.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>Kawałek mózgu jest tylko za dwie karty jednego rodzaju.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>Koniec czasu!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Własne karty</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>Naciśnij odpowiedź na karcie!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>Już? Naciśnij kartę!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>Dobrze</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>{name} zdobywa kawałek mózgu!</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>Brawo, {name}!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Pauzuje</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>Kto pauzuje, tym razem nie klepie.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>Pomiń kartę</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>Ktoś był szybszy.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>Start!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>Odpada</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>Naciśnij obrazek</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>To było za trudne.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>Odpowiedź: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>Czas rusza, gdy ją naciśniesz.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>Potem odrzucone karty</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>Następna karta</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>Inni wybierają kartę dotykową.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>Kartę dotykową wybierają inni.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>Inni mówią, czy było dobrze.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>Najszybszy</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>Karta dotykowa</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>Zwykłe karty</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>Pierwszą kartę odkrywa najmłodsza osoba.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>Zaczyna najmłodsza osoba.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>Potem puść klawisz.</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>To wyzwanie wraca do talii.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Trzy</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>Czas minął. Wszyscy gotowi?</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>Równocześnie! Decyduje los.</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>Za wcześnie! Ten klawisz chwilę nie działa.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Wymień</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>Wymiana par</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Odkryj kartę</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>Dwie karty jednego rodzaju to kawałek mózgu.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>Dwa: krótka gra</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Rodzaje</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>Odsłoń</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>Uwaga…</translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>Czeka %n sekundę</numerusform>
            <numerusform>Czeka %n sekundy</numerusform>
            <numerusform>Czeka %n sekund</numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation>Czeka, gdy prowadzi</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>Odkrywamy sami</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>Gdzie ma być ten palec? Naciśnij to miejsce.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Kto odpowiada</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>Źle</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>Twoja karta już była. Teraz kolej na innych.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Najmłodsza osoba</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Najmłodsza osoba?</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>{name} wybiera: {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name} ma %n kawałek mózgu</numerusform>
            <numerusform>{name} ma %n kawałki mózgu</numerusform>
            <numerusform>{name} ma %n kawałków mózgu</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>{name} ma pięć kart i jedną oddaje.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>{name} dotyka karty…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>{name} pauzuje przy następnej zagadce.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>Najszybciej: {name}!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>{name}, masz pięć kart! Oddaj jedną.</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>{name}, trzymaj tam palec!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, nie patrz!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>{name}, potrzyj ciemną kartę!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>{name}, odpowiedz na głos!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>{name}, odkryj pierwszą kartę!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>{name}, co to jest?</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>{name}, który palec i gdzie?</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>{name}, które pięć?</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>{name}, które cztery?</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>{name}, który obrazek?</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>{name}, które sześć?</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}, twoja kłódka daje innym fory.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>Skasuj</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>Zachowaj albo naciśnij czerwony przycisk, by nagrać jeszcze raz.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Posłuchaj</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>Nie znaleziono mikrofonu. Podłącz go albo pozwól aplikacji go używać i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>Nic nie było słychać. Sprawdź, czy mikrofon jest włączony, i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>Naciśnij czerwony przycisk i powiedz.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Nagraj</translation>
    </message>
    <message>
        <source>Say it now…</source>
        <translation>Mów teraz…</translation>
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
            <numerusform>Wygrywa %n osoba!</numerusform>
            <numerusform>%n osoby wygrywają razem!</numerusform>
            <numerusform>%n osób wygrywa razem!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>{name}, nowy rekord!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>Remis! Wszyscy macie pierwsze miejsce.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Zmień graczy</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>{name}, ćwicz dalej!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>Nowość w twojej wiosce: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>Miejsce {place}: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>Naciśnij zielony przycisk, żeby zagrać jeszcze raz, albo domek, żeby wrócić.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>Twój rekord: {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>Wygrywa {name}!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>{one} i {other} wygrywają razem!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>Teraz kolej kogoś innego.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Teraz nie można tego zrobić.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n gra</numerusform>
            <numerusform>%n gry</numerusform>
            <numerusform>%n gier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n wygrana</numerusform>
            <numerusform>%n wygrane</numerusform>
            <numerusform>%n wygranych</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>Rekord: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>Zagraj, a staną tu twoje puchary.</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Wyniki</translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>Został %n krok</numerusform>
            <numerusform>Zostały %n kroki</numerusform>
            <numerusform>Zostało %n kroków</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>Naciśnij matę, a potem wzór, i posłuchaj, czy brzmią tak samo.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>puste</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>Blokada rodzicielska</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pełny ekran</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Większy tekst</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Mniej animacji</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>Więcej czasu</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Czytaj na głos</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Dźwięk</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>Głośność {level} z {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>Komputer: łatwy</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>Wszystkie miejsca są zajęte. Naciśnij buzię, by zwolnić jej miejsce.</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>Gra każdy, kto ma ptaszka. Naciśnij buzię, żeby to zmienić, albo zielony przycisk, żeby zacząć.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Dla dorosłych</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gość</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Komputer: trudny</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Komputer: średni</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Więcej opcji</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nowy gracz</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>Gramy!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>Usuń z tej gry: {name}</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>Nie ma gracza komputerowego „{level}”. Do wyboru: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Kto jeszcze gra?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Kto gra?</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>W grze „{game}” nie ma graczy komputerowych.</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>„{game}” to gra dla {fewest}–{most} graczy.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name} nie gra</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} gra</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>Czytanie na głos nie działa, bo ten komputer nie ma głosu.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>Mówi własny głos aplikacji. Jest syntetyczny.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>Mówi głos komputera.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>Mówi głos espeak-ng.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Nie ma dźwięku, bo nie znaleziono głośników ani słuchawek.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>Nie ma dźwięku, bo na tym komputerze brakuje biblioteki dźwiękowej.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Ten komputer nie ma głosu dla tego języka.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} Dodaj go w ustawieniach mowy komputera albo zainstaluj espeak-ng.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>%n słowo dobrze</numerusform>
            <numerusform>%n słowa dobrze</numerusform>
            <numerusform>%n słów dobrze</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>Słowo z błędem wraca, aż się go nauczysz.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Sprawdź</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Zakryj</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>Najpierw odgadnij każde słowo. Następnym razem popatrz, zakryj i napisz. Potem posłuchaj i napisz. Słowo z błędem wraca.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>Wisielec z pomocą</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>Posłuchaj i napisz</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>Oto to słowo. Przyjrzyj się dobrze.</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>Sposób ćwiczenia</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>Posłuchaj i napisz słowo.</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>Popatrz na słowo. Potem je zakryj.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Popatrz, zakryj, napisz</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>Moje słówka</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>Prawie! Spójrz na wielkie litery.</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>Niezupełnie. Spójrz na zaznaczone litery.</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>Teraz napisz słowo.</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>Pokaż słowo</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>Coraz trudniejsze kroki</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>To było ostatnie słowo!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>Jakie litery są w tym słowie?</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>Słowo {number} z {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Słowa</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Najpierw napisz słowo.</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>Tak, właśnie tak się pisze!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>Wszystko jest już zapisane.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>Jeszcze nie zapisano: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>Nie można nic zapisać w {folder} ({cause}). Możesz grać dalej.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Zamknąć bez zapisu?</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>Zamknij bez zapisu</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>Zostań i próbuj dalej</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>Nie można odczytać pliku {file} ({cause}), więc zostaje bez zmian.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>Plik {file} pochodzi z nowszej wersji Pixie Parlour, więc zostaje bez zmian.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>Plik {file} był uszkodzony, więc otwarto jego ostatnią dobrą kopię.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>Plik {file} był uszkodzony. Odłożono go do {folder}.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>gracze i wyniki</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>nagrania</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>ustawienia</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>ćwiczenia pisowni</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>komputer na to nie pozwala</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>dysk jest pełny</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>pliku nie da się odczytać</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>plik pochodzi z nowszej wersji Pixie Parlour</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>gra</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>listy słów</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>Zwierzęta</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>W domu</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Jakie to jest?</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>Czynności</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Jedzenie i picie</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Przyroda</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>Ludzie i ciało</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>Miejsca i podróże</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>Zabawa i muzyka</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Szkoła</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Ubrania</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>cukierek</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>krowa</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>ślad stopy</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>piasek</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>morze</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>wąż</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>truskawka</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>piłka tenisowa</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>ręcznik</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>żółw</translation>
    </message>
</context>
<context>
    <name>village</name>
    <message>
        <source>Acorn house</source>
        <translation>Domek z żołędzia</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>Jabłoń</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Piekarnia</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Pszczoła</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>Dzwonki</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>Domek z buta</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Motyl</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Ognisko</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Marchewki</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Wózek</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Zamek</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kot</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>Wiśnia</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Chmura</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Dmuchawiec</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Jelonek</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Kaczka</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Choinka</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontanna</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>Drzewo z czapkami</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Jeż</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Kura</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>Balon</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>Wieża z puzzli</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Latawiec</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Biedronka</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Latarnia</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>Klocki z literami</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Karuzela</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Grzyby</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>Moja wioska</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Piknik</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Świnka</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>Dotykaj rzeczy i przesuwaj je. Każda gra przynosi coś nowego.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Staw</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>Domek z dyni</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Tęcza</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Szkoła</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Równoważnia</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Owca</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Zjeżdżalnia</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Ślimak</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Wiewiórka</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>Truskawki</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Słonecznik</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Huśtawka</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>Domek z imbryka</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Teleskop</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Namiot</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>Przesuwaj strzałkami. Naciśnij Enter, żeby postawić.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>Domek z muchomora</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Żółw</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Domek na drzewie</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>Domek z pieńka</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Tulipany</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Jednorożec</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Studnia</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>Polny kwiatek</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Wiatrak</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>{name}, to twoja wioska!</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Game</source>
        <comment>a menu</comment>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Pomoc</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Skróty klawiszowe</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimalizuj</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Powiedz jeszcze raz</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Włącz lub wyłącz dźwięk</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Okno</translation>
    </message>
    <message>
        <source>{game} – Pixie Parlour</source>
        <translation>{game} – Pixie Parlour</translation>
    </message>
</context>
</TS>
