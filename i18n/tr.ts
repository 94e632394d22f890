<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr">
<context>
    <name>animals</name>
    <message>
        <source>Chick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forehead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left ear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right ear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{finger}: {spot}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{one}; {other}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>buttons</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which one is there most?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A missing or wrong accent alone is not a misspelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word needs at least two letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say the word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong one moves the slider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rack holds eight letters at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles go up back to front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hid the word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is guessing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A miss moves the slider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each miss adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word moves the slider one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side spells a word of two to eight letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixie {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pixie&apos;s pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>{fewest}–{most} players</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slap keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, press your new key.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one takes its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later). Card pictures: Fluent Emoji by Microsoft (MIT). Font: Andika by SIL International (OFL).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>Leave the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game is saved after every move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>T-shirt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backpack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>balloon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>banana</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>basketball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bath</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bowl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>burger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cactus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>camel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>candle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>candy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>carrot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>castle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cheese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cherries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chicken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coffee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cookie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crayon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>duck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>egg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>elephant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glasses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gloves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guitar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hammer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hippo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>horse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>juice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leaf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lemon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>milk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>monkey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>octopus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>owl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>palm tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>panda</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parrot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>peas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pencil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>penguin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piano</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pizza</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>potato</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>saw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scarf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scissors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scooter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sheep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shoe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>snail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>snowman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>soap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>socks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sofa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spanner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spoon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>teapot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>teddy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tiger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>toilet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tomato</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>torch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tractor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trousers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>truck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tulip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turtle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>violin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zebra</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A4 paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap with your other hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Big player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did {name} say this?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do it, and slap with your other hand!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives no head start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes back in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Little one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out loud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have 10 seconds from the first touch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Youngest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Youngest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>results</name>
    <message numerus="yes">
        <source>%n player(s) win together!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out and about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>School</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>footprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>towel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turtle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
