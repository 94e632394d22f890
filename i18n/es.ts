<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>Su código fuente está junto a esta descarga: pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>Hecho con Python, Qt for Python y Pillow.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Abrir carpeta de datos</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>Dibujos: Fluent Emoji, de Microsoft. Letra: Andika, de SIL International.</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>Pixie Parlour {version} es software libre (GPL 3 o posterior).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>Ortografía: Hunspell, con diccionarios de quienes figuran en Licencias.</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>Los datos de la familia están en {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>Un modelo de lenguaje escribió las traducciones y las palabras incluidas.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>Las voces son sintéticas: Kokoro, SVOX Pico y RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>Frecuencia de palabras: wordfreq, de Robyn Speer. Filtro: lista de Shutterstock.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Pollito</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>barbilla</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>frente</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>mejilla izquierda</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>oreja izquierda</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>meñique izquierdo</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>dedo medio izquierdo</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>índice izquierdo</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>anular izquierdo</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>hombro izquierdo</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>pulgar izquierdo</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>nariz</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>mejilla derecha</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>oreja derecha</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>meñique derecho</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>dedo medio derecho</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>índice derecho</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>anular derecho</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>hombro derecho</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>pulgar derecho</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>coronilla</translation>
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
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>No, dejarlo así</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>Pulsa el botón verde para seguir jugando.</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>Coordinación</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>La pareja</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>El intruso</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>¡Recuerda los cuatro!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>¡Recuérdalos todos!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>Frota. ¿Qué es?</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>Reto de tacto</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>¿Adónde lleva el hilo del animal?</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>¿Cuál se repite más?</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>¿Qué dedo y dónde?</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>¿Cuál no va con los demás?</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>¿Cuál está dos veces?</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>¿Qué pieza encaja en el hueco?</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>añade una lista desde un archivo de texto, Word, PDF, hoja de cálculo o tarjetas</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>por defecto, el del país</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>comandos</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>para --game: Ana,Ben,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>para --game: siempre el mismo reparto</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>por cada línea de stdin: ok, unknown o unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>por cada línea de stdin: las palabras que quizá se querían escribir</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>por cada palabra de stdin: los fallos del robot difícil hasta adivinarla</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>para el atril largo, con espacios, guiones y apóstrofos</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>desde 1; 0 toma todas las columnas</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>va directo a una partida nueva: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>guarda todos los datos del usuario</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>guarda una lista por semana</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>hace jugar a los robots y muestra el resultado en JSON</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>lista, revisa, resuelve o importa palabras del ahorcado</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>carga todos los recursos y dibuja cada juego fuera de pantalla</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>muestra las palabras incluidas</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>muestra las palabras sin guardar nada</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>el idioma para esta vez: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>crea un PDF con un mazo nuevo de Cerebro veloz y sus respuestas</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>escribe en un archivo WAV lo que diría la aplicación</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>--games necesita un número del 1 al {most}.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>--players y --seed necesitan --game.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>Cada nombre de --players debe tener de 1 a {most} caracteres.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>Pixie Parlour no puede abrirse ({cause}). Puede que ayude instalarlo de nuevo.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>Pixie Parlour ya está abierto.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>Es demasiado largo para decirlo. El límite es de {most} caracteres.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>La aplicación no tiene esa grabación y no se encontró otra voz. Instala espeak-ng.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>No se entendió el comando ({details}). Prueba con --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>No hay ninguna pantalla donde abrir la ventana.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>No existe el juego “{given}”. Elige entre: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>No existe el idioma “{given}”. Elige entre: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>No hay nada que decir: escribe algunas palabras.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>simulate solo admite robots, como bot:easy.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>{path} es un archivo, y --data-dir necesita una carpeta.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>%n medalla de bronce</numerusform>
            <numerusform>%n medallas de bronce</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>%n carta resuelta</numerusform>
            <numerusform>%n cartas resueltas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n medalla de oro</numerusform>
            <numerusform>%n medallas de oro</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>%n medalla de plata</numerusform>
            <numerusform>%n medallas de plata</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>¡Medalla de bronce!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>¡Medalla de oro!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>¡Medalla de plata!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>Cada acertijo que resuelves da color a tu cerebro.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>Pulsa el botón verde para jugar.</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Reta a un fantasma</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>El fantasma tiene %n punto.</numerusform>
            <numerusform>El fantasma tiene %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>El fantasma de {name} tiene %n punto.</numerusform>
            <numerusform>El fantasma de {name} tiene %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>Esta vez ganó el fantasma.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>Acertijos de hoy</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>¡Has ganado al fantasma!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>¡Ya está por hoy! Mañana hay otra medalla.</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>nivel {level}</translation>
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
        <translation>Un gorro no encajó, y seguiste intentándolo.</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>¡Todos en casa antes de que salga la luna!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>Nadie adivinó tu palabra: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>¡Salió la luna, y los duendes dan las gracias!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>Te fue bien en este juego: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>Ganaste una estrella en cada partida que jugaste.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>Acertaste %n gorro.</numerusform>
            <numerusform>Acertaste %n gorros seguidos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>Acertaste %n letra.</numerusform>
            <numerusform>Acertaste %n letras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>Acertaste %n carta.</numerusform>
            <numerusform>Acertaste %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>Acertaste todas las palabras a la primera.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>Te uniste al juego.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>Reconociste una carta solo con tocarla.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>Nunca diste un gorro equivocado.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>Jugaste hasta el final.</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>Resolviste este acertijo: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>Cambiaste dos gorros, y acertaste.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>Lo intentaste otra vez y lo lograste: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>Fuiste valiente y lo intentaste.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>Adivinaste esta palabra: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>Tu acierto fue el más rápido.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>{pixie} tiene su gorro gracias a ti.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>¡Qué lío de gorros!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>Cerebro veloz</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Acertijos del día</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>El ahorcado</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Ortografía</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>Tres juegos de mesa para toda la familia</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>Pulsa estos números y luego la marca:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>ocho</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinco</translation>
    </message>
    <message>
        <source>four</source>
        <translation>cuatro</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nueve</translation>
    </message>
    <message>
        <source>one</source>
        <translation>uno</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>siete</translation>
    </message>
    <message>
        <source>six</source>
        <translation>seis</translation>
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
        <translation>¿Primera vez? Una mano te enseña qué hacer.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>Ver un turno</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>No más ayuda</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>Ya sabemos</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Un dibujo</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>Un dibujo de la palabra</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>La palabra necesita al menos %n letra.</numerusform>
            <numerusform>La palabra necesita al menos %n letras.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>De todo</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>Siempre el robot</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>Preguntar “¿Es así?”</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>Decir una letra</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>Di las letras de una en una.</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>Ocultar letras</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>¿{name} escribió bien la palabra?</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>Cada equipo necesita al menos un jugador.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>Sin equipos</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>¡Solo puede mirar {name}!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Todos por turnos</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>Primero pulsa el botón verde, cuando nadie mire.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Primeras palabras</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>De la lista</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>Desde el otro lado se lee al derecho.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>Oír la palabra</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>¿Empieza?</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>Empieza</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>Nivel de las palabras</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>¡Ya sé la palabra!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>¿Es así?</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>Se escribe “{word}”, pero aquí una tilde no cuenta como falta.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Dejarla así</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Idioma de las palabras</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>Longitud de las palabras</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>Quiero cambiarla</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>Letras o dibujos</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>Más largas</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>¡Mal escrita! {name} gana la ronda.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>Mal escrita: punto para {name}</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>Fallos para perder</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>Fallos: {step} de {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>¡Casi! En el diccionario cambian las tildes.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Sin pista</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>¡No vale mirar, {name}!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>No, no es {word}.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Nadie mira</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>Puntos para ganar</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>Elige un dibujo</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Dibujo {number}</translation>
    </message>
    <message>
        <source>Play it in this language: {language}</source>
        <translation>Jugarla en este idioma: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>Juega con letras</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>Juega con dibujos</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>¡Ya está!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>Recordar esta palabra</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>Mostrar letras</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>Ver las sugerencias</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Minúsculas</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>Escribe toda la palabra. Si no es esa, cuenta como un fallo.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>Bien escrita: punto para {name}</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>Muñeco</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Sugerencia {number}</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Columpio</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>Es una palabra rara o un nombre. ¿Querías una de estas?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>Es una palabra rara o un nombre. Quizá querías: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>¡Ese era el último punto!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>¡Es esta!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>Las Banderas</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>Las Estrellas</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>La pista del robot</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>Palabras del robot</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>No está en el diccionario. ¿Es una de estas?</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>No está en el diccionario. Quizá querías: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>Esta palabra no está en el diccionario.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>Esta palabra está en el diccionario.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>Solo cabe %n letra.</numerusform>
            <numerusform>Solo caben %n letras.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>El tema o la pista de la lista</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>La palabra tiene %n letra.</numerusform>
            <numerusform>La palabra tiene %n letras.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>La palabra debía estar en este idioma: {language}. Es correcta en otro: {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>Idioma de la palabra: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Tema: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>Este ordenador no tiene corrector, así que solo se usa el vocabulario incluido.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>Es una de las palabras de tu familia.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>Esta palabra está en una de tus listas.</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>Ficha {number}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>To suit the computer player</source>
        <comment>an easy computer player hides easy words</comment>
        <translation>Según el robot</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>Difíciles</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Dos equipos</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>Hasta 24, con espacios</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>Hasta 8 letras</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>Al escribir la palabra</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>Quién la esconde</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>Palabra {number}</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>la escondió</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>adivina</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>La {letter} ya se dijo. No pierdes nada.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>La {letter} está en la palabra</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>La {letter} no está en la palabra</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>{name} y su equipo, ¡no vale mirar!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>¡{name} adivinó la palabra!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name} tiene %n punto</numerusform>
            <numerusform>{name} tiene %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>{name} está adivinando…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>{name} está pensando una palabra…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>¡{name} gana la ronda!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, ¡no mires!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>{name}, ¡elige una letra!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>{name}, ¡elige un dibujo secreto!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>{name}, escribe tu palabra secreta</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>{name}, ¿cuál es la palabra?</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>Ya se probó con {word}. No pierdes nada.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>¡Adivina la palabra con pocos fallos y gana un punto!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>¿Sabes toda la palabra? Toca aquí.</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>O elige un dibujo y la palabra se escribe sola.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>Toca aquí para otra ronda.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Toca aquí cuando nadie más mire.</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>Toca aquí y elige un dibujo secreto.</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>Toca o escribe una letra que pueda estar en la palabra.</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>Toca o escribe las letras de una palabra secreta.</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>Luego toca aquí para esconder la palabra.</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>¿Qué hay en el dibujo? Toca una letra que pueda estar en su nombre.</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>Cada ronda ganada vale un punto, y luego se cambian los papeles. Si la palabra estaba mal escrita, el punto es para quien adivina. Gana quien llene primero todos sus huecos.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>Si la letra no está, es un fallo</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>Di una letra</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>Cada fallo añade una parte al dibujo. Si el dibujo se completa, gana la ronda quien escondió la palabra.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>Adivina la palabra, de una vez o letra por letra, y ganas la ronda. Una palabra equivocada cuenta como un fallo.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>Esconde una palabra</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>Si está en la palabra, giran todas las fichas con esa letra. Si repites una letra, no pierdes nada.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>¿Sabes la palabra? ¡Dila!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>Alguien escribe una palabra de {fewest} a {most} letras sin que su rival mire. Las fichas suben al revés, para que se lean bien desde el otro lado.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>COLOR</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>Gana puntos</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>Si el gorro es el suyo, te llevas el duende. ¡Gana quien tenga más!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>Busca al duende con esa textura y ponle el gorro.</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>¡Lleva a todos los duendes a casa antes de que salga la luna!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>¿Es como la textura de este duende?</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>¿No es igual? Devuelve los gorros.</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>¿No es igual? Prueba con otro duende.</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>Frota aquí para tocar el gorro por dentro.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Toca aquí cuando nadie más mire.</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>¡Los gorros están revueltos! Toca uno para levantarlo.</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>¿Es igual? Ponle el gorro al duende.</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>Aquí sigues tocando el primer gorro.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>¿Es su gorro?</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>Se puede jugar en equipo o a solas. Si en un turno ningún duende vuelve a casa, la luna sube un poco. ¡Llévalos a todos a casa antes de que llegue arriba!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>Si al tocarlo es igual que la cabeza del duende, pónselo. Si aciertas, te llevas el gorro y el duende. Si fallas, el gorro vuelve a su lugar.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>Si no, prueba con otro duende</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>Levanta un gorro y tócalo</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>En tu turno, levanta el gorro que quieras. Frota el tapete oscuro para notar cómo es por dentro. ¡Los demás no pueden mirar!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Jugar en equipo</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>Quítale el gorro a otro duende y déjalo en la hierba. Si tu gorro es de ese duende, te llevas gorro y duende, y el de la hierba pasa al primer duende. Si no, los dos gorros vuelven a su lugar.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>La versión fácil</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Gana quien tenga más duendes</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>Los duendes se han equivocado de gorro. Cada duende tiene su propia textura en la cabeza, y solo un gorro tiene esa misma textura por dentro.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>Los duendes tienen la cabeza al aire y los gorros están en la hierba. Toca un gorro por dentro, mira a los duendes y dáselo a uno. Si aciertas, te llevas el gorro y el duende.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>Luego le toca a quien sigue. ¡Recuerda lo que has visto! La partida termina cuando cada duende tiene su gorro.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>¡Qué lío!</translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>%n duende</numerusform>
            <numerusform>%n duendes</numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation>Dedo grande: más fácil</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>Elige otro duende para quitarle el gorro.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásica</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>¿Es su gorro?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>¡Cada duende tiene su gorro!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>¡Solo puede mirar {name}!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>Busca al dueño del gorro que tienes en la mano.</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Dedo</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>¿Empieza?</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Empieza</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>Gorro {number}</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>Si es su gorro, arrástralo hasta este duende.</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>¡Es suyo!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>¡Es su gorro! {name} se lleva el duende.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>¡Es su gorro! {pixie} puede irse a casa.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>Primero levanta un gorro.</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>Levanta un gorro y tócalo por dentro</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>Levanta otro gorro antes de rendirte.</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>No, devolverlos</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>No, otro duende</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Nadie mira</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>Oh, no, ese no es su gorro.</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>¡Solo dos gorros por turno!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>Uy, quítaselo</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>¡No vale espiar!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>Duendes</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>Frota para tocar el gorro por dentro</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>Tocar en secreto</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>Saltar la historia</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>Ese gorro espera en la hierba. Nadie lo toca.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>Solo puedes ponérselo a un duende sin gorro.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>El gorro de la hierba</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>El gorro levantado</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>A la luna le falta %n paso</numerusform>
            <numerusform>A la luna le faltan %n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>Salió la luna. Mamá Duende reparte los últimos gorros.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Gana quien tenga más duendes</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>Los demás no miran</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>La textura de {pixie}</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>Ahí no hay ningún gorro.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>Es el último duende: ¡tiene que ser su gorro!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>Dedo pequeño: más difícil</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>En equipo, antes de que salga la luna</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>Dedo normal</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>Espera a que nadie más mire</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>Espera a que nadie más mire.</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>Fíjate en qué gorro prueba</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>Fíjate en los duendes que quedan sin gorro</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Forma de jugar</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>¡Qué viento! Los gorros se han mezclado. ¿Qué dirá Mamá Duende?</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>¿De quién es?</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>Ya le dijiste que no a ese duende.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>{name} no tenía el gorro correcto.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name} tiene %n duende</numerusform>
            <numerusform>{name} tiene %n duendes</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>{name} está eligiendo un gorro…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>{name} está tocando el gorro…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>{name}, ¿es de este otro?</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>{name}, ¿el gorro es de este duende?</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>{name}, ¡levanta un gorro!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>{name}, ¿de quién es este gorro?</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>queda %n día</numerusform>
            <numerusform>quedan %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>Los jugadores y las listas de palabras que se quitan esperan aquí 30 días.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>Edad (ajusta las demás ayudas)</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>Los cambios valen desde la próxima carta.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>Durante 30 días se puede recuperar en Ajustes, con sus puntos.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Ayudas</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Sin indicar</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>La familia está completa. Quita primero a otra persona.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>Lectura en voz alta</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>Mi cerebro</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>¡Elige un juego!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>¡Toca tu cara o elige un juego!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} jugadores</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>{name} jugará contigo.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>{name}, ¿a qué jugamos?</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>Dudoso: “{entry}”, se toma como: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>Se acepta, aunque no está en el diccionario: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>No se encontró ninguna palabra.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>Se omitió “{entry}”: {reason}</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>Algunas palabras están en este idioma: {language}. Para ellas, usa --lang {code}.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>Ese archivo JSON está dañado o incompleto.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>Ese archivo KVTML está dañado o incompleto.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>Ese PDF es un escaneo o una imagen y no contiene texto. Escribe sus palabras.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>Ese PDF es demasiado largo. El límite es de {most} páginas.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>Ese archivo está dañado, incompleto o protegido con contraseña.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>Ese archivo está comprimido y contiene más de {most} MB de texto. Copia sus palabras y pégalas.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>Es un archivo de Office antiguo o protegido. Guárdalo como docx o xlsx, sin contraseña.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>Es demasiado grande para una lista de palabras. El límite es de {most} MB.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>No se puede leer ese tipo de archivo. Copia sus palabras y pégalas.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>Esa lista es demasiado larga. El límite es de {most} filas.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>No se puede leer el archivo {file} ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>No se puede escribir el archivo {file} ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>No se puede guardar la lista en {folder} ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>No existe la columna {column}. La última es la {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>No existe el archivo {file}.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>Con --split, cada una es una lista aparte: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>una pista</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>una pista sin palabra</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>una etiqueta o un total</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>un título o encabezado</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>una palabra</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>en otra columna</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>fuera</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>letras de otro alfabeto</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>más de %n letra</numerusform>
            <numerusform>más de %n letras</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>no está en el diccionario</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>no tiene solo letras</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>solo una letra</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>parte de un mensaje</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>repetida</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} es una carpeta. Elige un archivo.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>Toca los gorros de los duendes, tapa las cartas de un manotazo y adivina la palabra. Pequeños y mayores juegan juntos en un mismo ordenador, en su propio idioma.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>Pixie Parlour está abierto. Ciérralo y vuelve a intentarlo.</translation>
    </message>
</context>
<context>
    <name>keyboard</name>
    <message>
        <source>Apostrophe</source>
        <translation>Apóstrofo</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Mayúscula</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>Guion</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Otra palabra</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>¡Todas las teclas funcionan a la vez!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>Elige una letra, un número o un signo.</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>Que todos mantengan pulsada su tecla a la vez. O toca una tecla para cambiarla.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>Mantén tu tecla</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>Si todos estaban pulsando, el teclado bloquea las teclas marcadas con una cruz.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>Teclas para tapar</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>Esa tecla ya es de alguien.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>Pulsa tu tecla</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>Pulsa para mover, mantén para elegir</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>Con este mando juega {name}.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>Probar otras teclas</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>{name}, pulsa tu nueva tecla o un botón de tu mando.</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>Un espacio o un guion necesita una letra a cada lado.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>Solo letras: no hay fichas de números.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>Solo letras: no hay ficha para “{sign}”.</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>Solo una palabra: no hay ficha para el espacio.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>“{letter}” no está en el abecedario de este idioma.</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>%n lista aparte</numerusform>
            <numerusform>%n listas separadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n palabra</numerusform>
            <numerusform>%n palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>%n palabra aceptada</numerusform>
            <numerusform>%n palabras aceptadas</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>Hoja para imprimir</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>Añade a alguien en el inicio y se guardará su progreso.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>Añade las palabras de esta semana para practicarlas. También puedes soltar un archivo en esta ventana.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>Todo en una lista</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>Aprendiendo</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>Cambiar columna {number}</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>Cambiar esta fila</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>Revisar palabras</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>Primero cierra este panel y luego suelta el archivo.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>dudosas: {count}</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>Editar palabras</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>Nuestras palabras</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>Durante 30 días se puede recuperar en Ajustes.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>Olvidar “{word}”</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Seguir con ella</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Cómo ha ido</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Aprendida</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>Aprendidas: {known} de {count}. Aún con fallos: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>Dejarla fuera</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>Lista {number}</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Más columnas</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>Nombre de la lista</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>Sin practicar</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>Aún no guardada como lista</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>Una palabra por línea, o con comas. Puede llevar pista: gato = ronronea</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir archivo</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>Jugar al ahorcado con estas</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>Practicar las falladas</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>Pulsa una palabra para grabarla.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>Toca un texto para usarlo como palabra o pista, o dejarlo fuera.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>Leyendo la lista: {percent} de 100</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Leyendo la lista…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>Grabar las palabras</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Guardar y jugar</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>Aún con fallos</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>La lista aún no se ha podido guardar. Deja la app abierta: volverá a intentarlo.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>La lista se guardó como {file}.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>Las otras serán sus pistas.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>La hoja se ha guardado como {file}.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>Esta lista se borrará para siempre.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>Escribir o pegar</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>Si dices que una palabra está bien escrita, como el nombre de tu mascota, se guarda aquí. Toca una para olvidarla.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>¿Qué palabras hay que escribir?</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Listas de palabras</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>Tus propias palabras van en «Listas de palabras».</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>una pista para: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>dudoso</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>se toma como: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. Siguiente paso: {step}</translation>
    </message>
    <message>
        <source>{standing}. Written as: {spellings}</source>
        <translation>{standing}. Escrita como: {spellings}</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one with the same players takes its place.</source>
        <translation>Todavía hay una partida en la mesa. Una nueva con los mismos jugadores la sustituye.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>Idiomas disponibles</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Sin sonido</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Con sonido</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>Esto es para una persona mayor</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>¡Uy, a los duendes se les cayó algo! Tu partida está a salvo: pulsa Continuar.</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>Algo en {folder} impidió el inicio, así que no se tocan los jugadores ni los ajustes.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>Contar estrellas</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Noche de juegos</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>Juego {number} de {count}: {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>¡Buenas noches, {name}!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Cuánto tiempo</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>Larga: unos 15 minutos por juego</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>Media: unos 10 minutos por juego</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>Después: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>Este juego no dará estrellas.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>Ninguno de los juegos elegidos tiene sitio para tantos jugadores.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>Juega a todos los juegos, uno tras otro. Ganas una estrella por jugar y otra por cada rival que superes. Quien junte más gana la noche.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>Corta: unos 5 minutos por juego</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Saltar este juego</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>Alguien se va a la cama</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>Estrellas hasta ahora</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>Conserva sus estrellas y los demás siguen jugando.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>Conserva sus estrellas. Los demás empiezan este juego de nuevo.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>¿Quién se va a la cama?</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Más joven</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>¿Más joven?</translation>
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
        <translation>Se ha desconectado un mando.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Salir de la partida</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Your game is saved after every move.</source>
        <translation>La partida se guarda después de cada jugada.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>Peque: aún no lee</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>Empieza a leer</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>Mayor</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>Cambiar este jugador</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>¿Eres peque o mayor?</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>Mi idioma</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>Sin foto</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>Grabar el nombre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>Idioma de la familia</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Escribe tu nombre</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Usar foto</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>Más cerca</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Más lejos</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>Pon la cara en el círculo</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>No se puede guardar la foto en {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>La foto. Arrástrala o muévela con las flechas.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>{file} no se puede leer como imagen. Prueba con un JPEG o un PNG.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>{file} es demasiado grande. El límite es de {megabytes} MB o {pixels} megapíxeles.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>Tres son animales.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>Tres son animales salvajes grandes.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>Tres son aves.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>Tres son bichitos.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>Tres son prendas de ropa.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>Tres son bebidas.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>Tres son comida rápida.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>Tres son máquinas que vuelan.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>Tres son para dibujar y pintar.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>Tres son para poner la mesa.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>Tres son frutas.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>Tres son muebles.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>Tres son de metal.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>Tres son mascotas.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>Tres son lugares para dormir.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>Tres son plantas.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>Tres son dulces.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>Tres son cosas de comer.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>Tres son vehículos.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>Tres son herramientas.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>Tres son juguetes.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>Tres están en el cielo.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>Tres son verduras.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>Tres son de una fiesta de cumpleaños.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>Tres son de la playa.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>Tres son del baño.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>Tres son del invierno.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>Tres pueden volar.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>Tres son de la panadería.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>Tres van por la carretera.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>Tres comen plantas.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>Tres dan luz.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>Tres se ponen en los pies.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>Tres crecen en el huerto.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>Tres tienen caparazón.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>Tres tienen cuatro patas.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>Tres tienen pelo.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>Tres tienen pezuñas.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>Tres tienen ruedas.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>Tres cazan otros animales.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>Tres ponen huevos.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>Tres viven en el mar.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>Tres viven en el bosque.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>Tres viven en la granja.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>Tres hacen música.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>Tres necesitan electricidad.</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>T-shirt</source>
        <translation>camiseta</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>tele</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>hormiga</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>manzana</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>mochila</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>pelota</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>globo</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>plátano</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>balón de baloncesto</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>bañera</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>oso</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>cama</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>abeja</translation>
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
        <translation>velero</translation>
    </message>
    <message>
        <source>book</source>
        <translation>libro</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>bota</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>tazón</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>pan</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>brócoli</translation>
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
        <translation>mariposa</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>cactus</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>pastel</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>camello</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>vela</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>caramelo</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>gorra</translation>
    </message>
    <message>
        <source>car</source>
        <translation>coche</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>zanahoria</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>castillo</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>gato</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>oruga</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>silla</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>queso</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>cerezas</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>pollito</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>gallo</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>chocolate</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>reloj</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>nube</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>abrigo</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>café</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordenador</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>galleta</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>maíz</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vaca</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>cangrejo</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>crayón</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>cocodrilo</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>corona</translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation>pepino</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>pastelito</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinosaurio</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>perro</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>delfín</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>rosquilla</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>vestido</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tambor</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>pato</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>huevo</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefante</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>abeto</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>fuego</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>camión de bomberos</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>pez</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>flamenco</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>chancla</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>flor</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>zorro</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>patatas fritas</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>rana</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>jirafa</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>gafas</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>guantes</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>cabra</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>uvas</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>guitarra</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>martillo</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>sombrero</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>corazón</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>erizo</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>helicóptero</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>hipopótamo</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>caballo</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>perrito caliente</translation>
    </message>
    <message>
        <source>house</source>
        <translation>casa</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>helado</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>medusa</translation>
    </message>
    <message>
        <source>juice</source>
        <translation>zumo</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>canguro</translation>
    </message>
    <message>
        <source>key</source>
        <translation>llave</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>cometa</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>cubiertos</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>mariquita</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>hoja</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>limón</translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation>bombilla</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>león</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>piruleta</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>leche</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>mono</translation>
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
        <translation>ratón</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>seta</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>pulpo</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>búho</translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation>pincel</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>pinturas</translation>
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
        <translation>loro</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>pera</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>guisantes</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>bolígrafo</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>lápiz</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>pingüino</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>teléfono</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>piano</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>cerdo</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>piña</translation>
    </message>
    <message>
        <source>pizza</source>
        <translation>pizza</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>avión</translation>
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
        <translation>rompecabezas</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>conejo</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>arcoíris</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>cohete</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>sándwich</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>serrucho</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>bufanda</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>tijeras</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>patinete</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>destornillador</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>foca</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>tiburón</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>oveja</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>caracola</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>barco</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>zapato</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>caracol</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>serpiente</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>copo de nieve</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>muñeco de nieve</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>jabón</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>calcetines</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>sofá</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>llave inglesa</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>araña</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>cuchara</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>ardilla</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrella</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fresa</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>sol</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>girasol</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>cisne</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>tetera</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>osito</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>tienda de campaña</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>tigre</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>inodoro</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>tomate</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>cepillo de dientes</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>linterna</translation>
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
        <translation>árbol</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>pantalón</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>camión</translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation>trompeta</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>tulipán</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>tortuga</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>paraguas</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>violín</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>sandía</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>ballena</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>cebra</translation>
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
        <translation>Mamá Duende</translation>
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
        <translation>¡Genial!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>¡Viva!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>¡Qué buena idea!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>¡Estupendo!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>¡Lo has conseguido!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>La carta de reto es para quien ganó el último acertijo. Los demás eligen una carta de tacto. Tócala 10 segundos sin mirar y di qué es para ganar una pieza. Si nadie ganó el último acertijo, la carta de reto vuelve al mazo.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>Papel A4</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>Tapa la carta y nombra todo lo que hay en ella.</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>Recortad un cerebro para cada jugador y cortadlo en sus cuatro piezas.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>Pega aquí algo con esta textura.</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>Aparece %n vez.</numerusform>
            <numerusform>Aparece %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>Aparece dos veces.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>Mirad y tocad las diez cartas de tacto durante medio minuto y apartadlas. Barajad las demás en un mazo boca abajo. Quien sea más joven saca la primera carta.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>Imprimir cartas</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>Ahí llega el hilo del animal.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>Las cartas se guardaron como {file}.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>La pieza de encima llena el hueco.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>Se guarda un PDF. Imprímelo a doble cara, girando por el borde largo.</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>Cambia dos cartas del mismo tipo por una pieza de tu cerebro. Puedes tener cuatro cartas como máximo. Gana quien reúna antes cuatro piezas.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>Papel carta</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>Quien sepa la respuesta tapa la carta con la mano, responde y la destapa. Si aciertas, te quedas la carta. Si fallas, se descarta y descansas en el siguiente acertijo.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>¡Un nuevo tipo de carta! Esta es solo un ejemplo.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>¡Entendido!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>No más ejemplos</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>Ahora toca tu respuesta.</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>Pulsa el botón verde para sacar carta.</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>Pulsa el botón verde cuando todos estén listos.</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>Frota la carta. ¿Cuál es?</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>Frota las cartas. Luego adivinarás una sin verla.</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>Los demás: pulsad vuestra tecla si acertó, o mantenedla si no.</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>¡Cuanto antes respondas, más puntos ganas!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>Dos cartas del mismo tipo valen una pieza. ¡Con cuatro piezas ganas!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>Cuando lo sepas, pulsa tu tecla o tu patita.</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>Cuando lo sepas, mantén pulsada tu tecla y dilo.</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>La carta de reto es para quien ganó el último acertijo. Los demás eligen una carta de tacto. Frótala 10 segundos y di qué es para ganar una pieza de cerebro.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>Supera tu récord</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>Los círculos azules son tu mano izquierda; los cuadrados naranjas, la derecha. El 1 es el pulgar. Pon el dedo que salga en su lugar, como en un espejo, y tapa la carta con la otra mano.</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>Completa tu cerebro</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>Sigue con la mirada el hilo del animal. ¿Qué hay en la otra punta?</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>Pulsa tu tecla o tu patita. La patita más rápida tapa la carta, y quien la tapó responde sin volver a mirar.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>Si aciertas, te llevas la carta. Puedes tener cuatro como máximo. Si fallas, descansas en el siguiente acertijo.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>Solo un dibujo está dos veces. ¿Cuál es?</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>Solo una pieza encaja justo en el hueco. Elige el dibujo que está debajo de esa pieza.</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>¿Lo sabes? ¡Tapa la carta!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>Mira los cuatro dibujos. Tapa la carta y elige los cuatro de memoria.</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>Pulsa tu respuesta en la carta. Las cartas crecen contigo, y cada una que resuelves da color a tu cerebro.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>¿Bien o mal?</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>Por detrás, la carta dice qué tipo de acertijo es. Cuando se da la vuelta, todos miran a la vez.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>Hay diez cartas. Cada acierto vale 10 puntos, y hasta 10 más si tapas la carta rápido.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>Tres cosas tienen algo en común. Elige la que no va con ellas.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Saca una carta</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>Dos cartas del mismo tipo valen una pieza de tu cerebro. Gana quien junte primero las cuatro piezas.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>¿Qué dibujo se repite más que los otros?</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>%n pieza</numerusform>
            <numerusform>%n piezas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>Se puede saltar una carta después de 20 segundos.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>¡Una pareja! Vale una pieza de cerebro.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>Carta de reto ganada</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Al momento</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>¡Rápido, que se acaba el tiempo!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>Con reloj</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>Piezas para ganar</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Ajustar la partida</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>Elige una carta para {name}</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>Elige uno de los dibujos.</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>Sale sola</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>Darla por buena</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>Anularla</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>¿Ha acertado {name}?</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>¡Hazlo y tapa con la otra mano!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>No espera</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>Fáciles</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>Todos, con su carta</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>Nivel experto</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>¡Por solo 0,{hundredths} s!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>Cuatro cartas como máximo: primero deja una.</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>Cuatro: partida entera</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>Vuelve al mazo</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>¡Manos fuera! {name}, ¿qué era?</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>Difíciles</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>Ventaja para los demás</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>Mantener la tecla y hablar</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>¿{name} está haciendo esto?</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>Solo vale justo después de un acertijo ganado.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>¿Lo sabes? ¡Pulsa tu tecla!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>¿Lo sabes? ¡Mantén pulsada tu tecla!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>Como en un espejo</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Peque</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>Peque: sin reloj</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>¡A mirar y frotar las diez cartas de tacto!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>Mira tu carta. ¿Lo sabes? ¡Pulsa tu tecla!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>Normales</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Más tiempo</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>Después: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>¡Casi!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>¡Casi! Pero no pierdes nada.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>Solo dos cartas del mismo tipo valen una pieza de cerebro.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>¡Se acabó el tiempo!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Cartas propias</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>¡Púlsalo en la carta!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>¿Ya? ¡Pulsa la carta!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>¡Bien! {name} gana una pieza de cerebro.</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>¡Muy bien, {name}!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Descansa</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>Te toca descansar: esta vez no puedes tapar.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>Saltar esta</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>Alguien se te adelantó.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>¡Empezar!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>Queda fuera</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>Tocar un dibujo</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>Esa era demasiado difícil.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>La respuesta: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>El tiempo empieza cuando la pulsas.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>Después, los descartes</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>Siguiente carta</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>Los demás eligen una carta de tacto.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>Los demás eligen la carta de tacto.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>Los demás dicen si está bien.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>Quien tape antes</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>La carta de tacto</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>Las cartas de todos</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>Quien sea más joven saca la primera carta.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>Empieza quien sea más joven.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>Luego suelta tu tecla.</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>Esta carta de reto vuelve al mazo.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tres</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>Se acabó el tiempo. ¿Empezamos?</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>¡A la vez! Decide la suerte.</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>¡Muy pronto! Esa tecla se bloquea un momento.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>Cambiar parejas</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Sacar carta</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>Dos cartas del mismo tipo valen una pieza de cerebro.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>Dos: partida corta</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>Destapar</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>Atención…</translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>Espera %n segundo</numerusform>
            <numerusform>Espera %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation>Espera si va ganando</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>La sacamos</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>¿Dónde va ese dedo? Toca el sitio.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Quién responde</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>Mal</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>Ya has jugado tu carta. Ahora van los demás.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Más joven</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>¿Más joven?</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>{name} eligió: {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name} tiene %n pieza de cerebro</numerusform>
            <numerusform>{name} tiene %n piezas de cerebro</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>{name} tiene cinco cartas y deja una.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>{name} está tocando la carta…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>{name} descansa en el siguiente acertijo.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>¡{name} tapó primero!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>{name}, ¡cinco cartas! Deja una.</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>{name}, ¡no muevas el dedo!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, ¡no mires!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>{name}, ¡frota la carta oscura!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>{name}, ¡responde en voz alta!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>{name}, ¡saca la primera carta!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>{name}, ¿qué es?</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>{name}, ¿qué dedo y dónde?</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>{name}, ¿cuáles eran los cinco?</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>{name}, ¿cuáles eran los cuatro?</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>{name}, ¿cuál es?</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>{name}, ¿cuáles eran los seis?</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}, tu candado da ventaja a los demás.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>Guárdalo o pulsa el botón rojo para grabarlo otra vez.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>No se encontró ningún micrófono. Conecta uno o deja que la aplicación lo use, y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>No se oyó nada. Comprueba que haya un micrófono encendido y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>Pulsa el botón rojo y dilo.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Say it now…</source>
        <translation>Dilo ahora…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
</context>
<context>
    <name>results</name>
    <message numerus="yes">
        <source>%n player(s) win together!</source>
        <translation>
            <numerusform>¡Gana %n jugador!</numerusform>
            <numerusform>¡Ganan %n jugadores a la vez!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>¡Nuevo récord, {name}!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>¡Empate! El primer puesto es de todos.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Cambiar jugadores</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>¡Sigue practicando, {name}!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>Nuevo en tu aldea: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>Puesto {place}: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>Pulsa el botón verde para jugar otra vez, o la casa para volver.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>Tu récord es {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>¡Gana {name}!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>¡{one} gana junto con {other}!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>No es tu turno.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Ahora no se puede hacer eso.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>Récord: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>Juega una partida y aquí verás tus copas.</translation>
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
            <numerusform>Queda %n paso</numerusform>
            <numerusform>Quedan %n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>Toca el tapete y luego una textura, para oír si suenan igual.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>hueco</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>Llamar a alguien mayor</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Menos animación</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>Más tiempo</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>Volumen {level} de {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>Robot fácil</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>Todos los sitios están ocupados. Toca una cara para dejar libre su sitio.</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>Juegan todos los que tienen una marca. Toca una cara para cambiarlo, o el botón verde para empezar.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Para mayores</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visita</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Robot difícil</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Robot normal</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nuevo perfil</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>¡A jugar!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>Quitar a {name} de esta partida</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>No existe el robot “{level}”. Elige entre: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>¿Quién más juega?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>En “{game}” no juegan robots.</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>“{game}” admite de {fewest} a {most} jugadores.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name} no juega</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} juega</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>No se puede leer en voz alta: este ordenador no tiene voz.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>Habla la voz de la aplicación. Es sintética.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>Habla la voz del ordenador.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>Habla la voz de espeak-ng.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>No hay sonido: no se encontraron altavoces ni auriculares.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>No hay sonido: a este ordenador le falta una biblioteca de audio.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Este ordenador no tiene voz para este idioma.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} Añade una en los ajustes de voz del ordenador o instala espeak-ng.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>%n palabra correcta</numerusform>
            <numerusform>%n palabras correctas</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>Si fallas una palabra, vuelve hasta que la sepas.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Tapar</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>Primero adivina cada palabra. La próxima vez, mírala, tápala y escríbela. Después, escúchala y escríbela. Si fallas una, vuelve.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>Ahorcado con ayuda</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>Escuchar y escribir</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>Aquí está la palabra. Mírala bien.</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>Cómo practicar</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>Escucha y escribe la palabra.</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>Mira la palabra. Luego tápala.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Mirar, tapar, escribir</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>Mis palabras</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>¡Casi! Fíjate en las mayúsculas.</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>Todavía no. Mira las letras marcadas.</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>Ahora escribe la palabra.</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>Ver la palabra</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>Paso a paso, a su ritmo</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>¡Esa era la última palabra!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>Esta otra vez</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>¿Qué letras tiene la palabra?</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>Palabra {number} de {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Primero escribe la palabra.</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>¡Sí, así se escribe!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>Ya está todo guardado.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>Aún sin guardar: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>No se puede guardar nada en {folder} ({cause}). Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>¿Salir sin guardar?</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>Salir y perderlo</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>Quedarse y reintentar</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>No se puede leer el archivo {file} ({cause}), así que se deja como está.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>El archivo {file} es de una versión más nueva de Pixie Parlour, así que se deja como está.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>El archivo {file} estaba dañado, así que se abrió su última copia buena.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>El archivo {file} estaba dañado. Se ha apartado en {folder}.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>jugadores y puntos</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>grabaciones</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>ajustes</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>la práctica de ortografía</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>el ordenador no lo permite</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>el archivo no se puede leer</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>el archivo es de un Pixie Parlour más nuevo</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>la partida</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>listas de palabras</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>Animales</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>En casa</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>¿Cómo es?</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Comida y bebida</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Naturaleza</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>Gente y cuerpo</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>Lugares y viajes</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>Juegos y música</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Escuela</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Ropa</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>caramelo</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vaca</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>huella</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>arena</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>mar</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>serpiente</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fresa</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>pelota de tenis</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>toalla</translation>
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
        <translation>Casa bellota</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>Manzano</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Panadería</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abeja</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>Campanillas</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>Casa bota</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Hoguera</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Zanahorias</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Carreta</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>Cerezo</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nube</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Diente de león</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Ciervo</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Pato</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Abeto</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>Árbol de gorros</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Erizo</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Gallina</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>Globo aerostático</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>Torre de piezas</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Mariquita</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>Cubos de letras</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Tiovivo</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>Mi aldea</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Pícnic</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cerdo</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>Toca las cosas y muévelas. Cada partida trae algo nuevo.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Estanque</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>Casa calabaza</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Escuela</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Subibaja</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Oveja</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Tobogán</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Ardilla</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>Fresas</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Girasol</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Columpio</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>Casa tetera</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Telescopio</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Tienda de campaña</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>Las flechas lo mueven. Pulsa Intro para soltarlo.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>Casa seta</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Tortuga</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Casa del árbol</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>Casa tronco</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Tulipanes</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Unicornio</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Pozo</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>Flor silvestre</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Molino</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>{name}, ¡esta es tu aldea!</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Game</source>
        <comment>a menu</comment>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Repetir en voz alta</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activar o quitar el sonido</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>{game} – Pixie Parlour</source>
        <translation>{game} – Pixie Parlour</translation>
    </message>
</context>
</TS>
