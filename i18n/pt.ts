<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>O código-fonte está junto deste download: pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenças</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>Feito com Python, Qt for Python e Pillow.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Abrir a pasta de dados</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>Figuras: Fluent Emoji, da Microsoft. Fonte: Andika, da SIL International.</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>Pixie Parlour {version} é software livre (GPL 3 ou posterior).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>Ortografia: Hunspell, com dicionários das pessoas citadas em Licenças.</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>Os dados da família estão em {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>As traduções e as palavras do jogo foram escritas por um modelo de linguagem.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>As vozes são sintéticas: Kokoro, SVOX Pico e RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>Frequência das palavras: wordfreq, de Robyn Speer. Filtro: lista da Shutterstock.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>Urso</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Pintinho</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragão</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Raposa</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Rato</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguim</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Coelho</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>queixo</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>testa</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>bochecha esquerda</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>orelha esquerda</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>mindinho esquerdo</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>dedo médio esquerdo</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>indicador esquerdo</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>anelar esquerdo</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>ombro esquerdo</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>polegar esquerdo</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>nariz</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>bochecha direita</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>orelha direita</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>mindinho direito</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>dedo médio direito</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>indicador direito</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>anelar direito</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>ombro direito</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>polegar direito</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>alto da cabeça</translation>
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
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>Não, manter</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>Toque no botão verde para continuar.</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>Coordenação</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>Ache o par</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>O intruso</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>Memorize as quatro figuras!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>Memorize todas!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>Esfregue. O que é?</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>Desafio do tato</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>Aonde vai o fio do bichinho?</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>Qual aparece mais?</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>Que dedo vai onde?</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>Qual é o intruso?</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>Qual aparece duas vezes?</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>Qual peça encaixa?</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>adiciona uma lista de um arquivo de texto, Word, PDF, planilha ou cartões</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>por padrão, o usado no país</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>comandos</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>para --game: Ana,Beto,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>para --game: o mesmo sorteio todas as vezes</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>para cada linha de stdin: ok, unknown ou unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>para cada linha de stdin: as palavras que se quis escrever</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>para cada palavra de stdin: quantos erros o computador difícil comete até acertar</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>para o suporte longo, com espaços, hifens e apóstrofos</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>a partir de 1; 0 usa todas as colunas</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>vai direto para um novo jogo: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>guarda todos os dados do usuário</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>guarda uma lista por semana</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>faz o computador jogar sozinho e mostra o resultado em JSON</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>lista, verifica, resolve ou importa palavras do Jogo da Forca</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>carrega todos os recursos e desenha cada jogo fora da tela</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>mostra as palavras incluídas no jogo</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>mostra as palavras, sem salvar nada</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>o idioma desta execução: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>cria em PDF um novo baralho da Corrida dos Cérebros, com as respostas</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>grava em um arquivo WAV o que o aplicativo diria</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>--games precisa de um número de 1 a {most}.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>--players e --seed precisam de --game.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>Cada nome em --players precisa ter de 1 a {most} caracteres.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>O Pixie Parlour não consegue abrir ({cause}). Instalar de novo pode ajudar.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>O Pixie Parlour já está aberto.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>É longo demais para falar. O limite é de {most} caracteres.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>O aplicativo não tem essa gravação e nenhuma outra voz foi encontrada. Instale o espeak-ng.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>O comando não foi entendido ({details}). Tente --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Não há uma tela onde abrir a janela.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>O jogo “{given}” não existe. Escolha entre: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>O idioma “{given}” não está disponível. Escolha entre: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>Não há nada para falar: escreva algumas palavras.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>simulate só aceita jogadores do computador, como bot:easy.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>{path} é um arquivo, e --data-dir precisa de uma pasta.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>%n medalha de bronze</numerusform>
            <numerusform>%n medalhas de bronze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>%n carta resolvida</numerusform>
            <numerusform>%n cartas resolvidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n medalha de ouro</numerusform>
            <numerusform>%n medalhas de ouro</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>%n medalha de prata</numerusform>
            <numerusform>%n medalhas de prata</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>Medalha de bronze!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>Medalha de ouro!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>Medalha de prata!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>Cada enigma resolvido dá cor ao seu cérebro.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>Toque no botão verde para jogar.</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Corra contra um fantasma</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>O fantasma tem %n ponto.</numerusform>
            <numerusform>O fantasma tem %n pontos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>O fantasma de {name} tem %n ponto.</numerusform>
            <numerusform>O fantasma de {name} tem %n pontos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>Desta vez o fantasma ganhou.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>Enigmas de hoje</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Você venceu o fantasma!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>Pronto por hoje! Amanhã tem outra medalha.</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>nível {level}</translation>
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
        <translation>Um chapéu não combinou, mas você não desistiu.</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>Todos em casa antes da lua!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>Ninguém adivinhou a sua palavra: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>A lua subiu, e os duendes agradecem!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>Você foi bem neste jogo: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>Você ganhou uma estrela em cada jogo que jogou.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>Você acertou %n chapéu.</numerusform>
            <numerusform>Você acertou %n chapéus seguidos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>Você acertou %n letra.</numerusform>
            <numerusform>Você acertou %n letras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>Você acertou %n carta.</numerusform>
            <numerusform>Você acertou %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>Você acertou todas as palavras de primeira.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>Você participou.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>Você reconheceu uma carta só pelo tato.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>Você nunca deu o chapéu errado.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>Você jogou até o fim.</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>Você resolveu este enigma: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>Você trocou dois chapéus e acertou.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>Você tentou de novo e acertou esta palavra: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>Você teve coragem de tentar.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>Você descobriu esta palavra: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>A sua resposta certa foi a mais rápida.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>{pixie} tem o chapéu certo graças a você.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>Que Confusão!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>Corrida dos Cérebros</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Enigmas do dia</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Jogo da Forca</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Ortografia</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>Três jogos de mesa para toda a família</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>Toque nestes números e depois confirme:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>oito</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinco</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatro</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nove</translation>
    </message>
    <message>
        <source>one</source>
        <translation>um</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sete</translation>
    </message>
    <message>
        <source>six</source>
        <translation>seis</translation>
    </message>
    <message>
        <source>three</source>
        <translation>três</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dois</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>First time? A hand can show you what to do.</source>
        <translation>Primeira vez? Uma mãozinha mostra o que fazer.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>Ver uma jogada</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>Parar a ajuda</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>Já sabemos</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>%n pino</numerusform>
            <numerusform>%n pinos</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Uma figura</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>Uma figura da palavra</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>A palavra precisa de pelo menos %n letra.</numerusform>
            <numerusform>A palavra precisa de pelo menos %n letras.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>De tudo</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>Sempre o computador</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>Perguntar “Está certo?”</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>Pedir uma letra</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>Peça uma letra de cada vez.</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Maiúsculas</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>Cobrir as letras</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>{name} escreveu a palavra certinho?</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>Cada equipe precisa de pelo menos um jogador.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>Cada um por si</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Só {name} pode olhar!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Um de cada vez</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>Quando ninguém estiver olhando, toque no botão verde.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Palavras fáceis</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>Da lista</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>Do outro lado, a palavra fica certinha.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>Ouvir a palavra</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>Começar?</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>Começa</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>Nível das palavras</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>Já sei a palavra!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>Está certo?</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>O certo é “{word}”, mas um acento não conta como erro.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Deixar assim</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Idioma das palavras</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>Tamanho das palavras</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>Quero mudar</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>Letras ou figuras</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>Mais longas</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>Erro de escrita! {name} ganhou a rodada.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>Tem erro: um pino para {name}</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>Erros até perder</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>Erros: {step} de {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>Quase! No dicionário, os acentos são outros.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nova rodada</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Sem dica</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>Não vale espiar, {name}!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>Não, não é {word}.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Ninguém está vendo</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>Pinos para vencer</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>Escolher figura</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Desenho</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Figura {number}</translation>
    </message>
    <message>
        <source>Play it in this language: {language}</source>
        <translation>Jogar neste idioma: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>Joga com letras</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>Joga com figuras</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>Pronto!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>Lembrar esta palavra</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>Mostrar as letras</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>Mostrar as sugestões</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Minúsculas</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>Escreva a palavra toda. Palavra errada conta como um erro.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>Está certa: um pino para {name}</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>Boneco</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Sugestão {number}</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Balanço</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipe</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>Equipes ou não</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>É uma palavra rara ou um nome. Você quis dizer uma destas?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>É uma palavra rara ou um nome. Talvez você quisesse dizer: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>Foi o último pino!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>É isso!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>Equipe Bandeira</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>Equipe Estrela</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>Dica do computador</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>Palavras do computador</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>Não está no dicionário. Será uma destas?</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>Não está no dicionário. Talvez você quisesse dizer: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>Esta palavra não está no dicionário.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>Esta palavra está no dicionário.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>No suporte só cabe %n letra.</numerusform>
            <numerusform>No suporte só cabem %n letras.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>Tema ou dica da lista</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>A palavra tem %n letra.</numerusform>
            <numerusform>A palavra tem %n letras.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>A palavra devia estar neste idioma: {language}. Ela está certa em outro: {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>Idioma da palavra: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Tema: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>Este computador não tem corretor ortográfico, por isso o jogo usa só o próprio vocabulário.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>É uma das palavras da sua família.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>Esta palavra está em uma das suas listas.</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>Peça {number}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>To suit the computer player</source>
        <comment>an easy computer player hides easy words</comment>
        <translation>Conforme o computador</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>Mais difíceis</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Duas equipes</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>Até 24, com espaços</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>Até 8 letras</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>Ao escrever a palavra</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>Quem esconde as palavras</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>Palavra {number}</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>escondeu a palavra</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>adivinha</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>A letra {letter} já saiu. Não conta como erro.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>A palavra tem {letter}</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>A palavra não tem {letter}</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>{name} e equipe, não olhem!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>{name} acertou a palavra!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name} tem %n pino</numerusform>
            <numerusform>{name} tem %n pinos</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>{name} está adivinhando…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>{name} está pensando na palavra…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>{name} ganhou a rodada!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, não olhe!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>{name}, peça uma letra!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>{name}, escolha uma figura secreta!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>{name}, escreva a palavra secreta</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>{name}, qual é a palavra?</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>Já tentaram {word}. Não conta como erro.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>Acerte a palavra com poucos erros e ganhe um pino!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>Sabe a palavra toda? Toque aqui.</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>Ou escolha uma figura, e a palavra já vem escrita.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>Toque aqui para a próxima rodada.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Toque aqui quando ninguém estiver olhando.</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>Toque aqui e escolha uma figura secreta.</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>Que letra será que a palavra tem? Toque nela ou digite.</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>Toque nas letras da palavra secreta ou digite.</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>Depois toque aqui para esconder a palavra.</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>O que tem na figura? Toque em uma letra que pode estar no nome dela.</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>Quem ganha a rodada leva um pino, e depois os papéis se invertem. Se a palavra foi escrita errado, o pino é de quem adivinha. Vence quem preencher todos os furos primeiro.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>Letra errada conta um erro</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>Peça uma letra</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>A cada erro, aparece mais uma parte do desenho. Quando ele fica completo, quem escondeu a palavra ganha a rodada.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>Acerte a palavra, de uma vez ou letra por letra, e ganhe a rodada. Palavra errada conta como um erro.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>Esconda uma palavra</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>Se ela estiver na palavra, todas as peças com essa letra viram. Se repetir uma letra, você não perde nada.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>Sabe a palavra? Diga!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>Um lado escreve uma palavra de {fewest} a {most} letras, sem o outro ver. As peças sobem de trás para a frente, para ficarem na ordem certa do outro lado.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>MOTOR</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>Ganhe os pinos</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>Com o chapéu certo, o duende é seu. Ganha quem tiver mais!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>Ache o duende com essa textura e ponha o chapéu nele.</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>Leve todos os duendes para casa antes de a lua subir!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>É igual à textura deste duende?</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>Não é igual? Devolva os chapéus.</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>Não é igual? Tente outro duende.</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>Esfregue aqui para sentir o chapéu.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Toque aqui quando ninguém estiver olhando.</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>Os chapéus estão trocados! Toque em um para levantar.</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>É igual? Ponha o chapéu no duende.</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>Aqui você ainda sente o primeiro chapéu.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>Combina?</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>Dá para jogar em equipe ou sem mais ninguém. Quando nenhum duende volta para casa em uma jogada, a lua sobe um pouco. Leve todos para casa antes de ela chegar ao alto!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>Se a textura for igual à do duende, ponha o chapéu nele. Se acertar, você fica com o chapéu e o duende. Se errar, o chapéu volta.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>Se não, tente mais um duende</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>Levante um chapéu e sinta</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>Na sua vez, levante um chapéu. Esfregue o tapete escuro para sentir o chapéu por dentro. Os outros não podem espiar!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Jogar em equipe</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>Tire o chapéu de outro duende e ponha na grama. Se o seu combinar com esse duende, você fica com os dois, e o chapéu da grama vai para o primeiro duende. Se não, os dois chapéus voltam.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>A versão fácil</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Vence quem tem mais duendes</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>Os duendes trocaram os chapéus. A cabeça de cada duende tem a sua textura, e só um chapéu tem a mesma textura por dentro.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>Os duendes estão sem chapéu, e os chapéus estão na grama. Sinta um chapéu, olhe para os duendes e escolha o dono. Se acertar, você fica com os dois.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>Depois é a vez do próximo jogador. Lembre-se do que viu! O jogo acaba quando todos os duendes estão com o chapéu certo.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>Que confusão!</translation>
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
        <translation>Dedo grande: mais fácil</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>Escolha outro duende para tirar o chapéu dele.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássica</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>Combina?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>Cada duende tem o seu chapéu!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Só {name} pode olhar!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>Tapete do tato</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>Ache o dono do chapéu que está na sua mão.</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Dedo</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>Começar?</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Começa</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>Chapéu {number}</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>Se combinar, arraste o chapéu até este duende.</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>Combina!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>Combina! {name} ganhou o duende.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>Combina! {pixie} pode ir para casa.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>Primeiro levante um chapéu.</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>Levante um chapéu para sentir</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>Levante outro chapéu antes de desistir.</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>Não, devolver os dois</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>Não, tentar outro duende</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Ninguém está vendo</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>Que pena, não é o chapéu certo.</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>Só dois chapéus por jogada!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>Opa, pegar de volta</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>Não vale espiar!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>Duendes</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>Esfregue para sentir o chapéu</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>Sentir em segredo</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>Pular a história</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>Esse chapéu espera na grama. Ninguém mexe nele.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>Só dá para pôr num duende sem chapéu.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>O chapéu na grama</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>O chapéu levantado</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>Falta %n passo para a lua</numerusform>
            <numerusform>Faltam %n passos para a lua</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>A lua subiu. Mamãe Duende arruma os últimos chapéus.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Vence quem tem mais duendes</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>Os outros não olham</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>A textura de {pixie}</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>Aí não há chapéu para levantar.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>É o último duende: só pode ser dele!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>Dedo pequeno: mais difícil</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>Em equipe, antes de a lua subir</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>Dedo normal</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versão</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>Espere os outros pararem de olhar</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>Espere os outros pararem de olhar.</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>Repare em qual chapéu é testado</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>Repare nos duendes sem chapéu</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Jeito de jogar</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>Que vento! Os chapéus se misturaram. O que Mamãe Duende vai dizer?</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>De quem é?</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>Você já disse não a esse duende.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>{name} estava com o chapéu errado.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name} tem %n duende</numerusform>
            <numerusform>{name} tem %n duendes</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>{name} está escolhendo um chapéu…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>{name} está sentindo o chapéu…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>{name}, e com este, combina?</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>{name}, o chapéu é deste duende?</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>{name}, levante um chapéu!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>{name}, de quem é este chapéu?</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>falta %n dia</numerusform>
            <numerusform>faltam %n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>Jogadores e listas de palavras removidos ficam aqui por 30 dias.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>Idade, que ajusta as outras ajudas</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>As mudanças valem a partir da próxima carta.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>Por 30 dias, dá para trazer de volta nas Opções, com os pontos.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Ajudas</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Não informado</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>A família está completa. Remova outra pessoa primeiro.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>Leitura em voz alta</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>Meu cérebro</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>Escolha um jogo!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>Toque no seu rosto ou escolha um jogo!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} jogadores</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>{name} vai jogar com você.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>{name}, o que vamos jogar?</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>Em dúvida: “{entry}”, entendido assim: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>Aceita, mesmo sem estar no dicionário: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>Nenhuma palavra foi encontrada.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>“{entry}” ficou de fora: {reason}</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>Algumas palavras estão neste idioma: {language}. Para elas, use --lang {code}.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>Esse arquivo JSON está danificado ou incompleto.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>Esse arquivo KVTML está danificado ou incompleto.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>Esse PDF é uma digitalização ou imagem e não tem texto. Digite as palavras dele.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>Esse PDF é longo demais. O limite é de {most} páginas.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>Esse arquivo está danificado, incompleto ou protegido por senha.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>Esse arquivo está compactado e contém mais de {most} MB de texto. Copie as palavras dele e cole.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>É um arquivo do Office antigo ou protegido. Salve como docx ou xlsx, sem senha.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>É grande demais para uma lista. O limite é {most} MB.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>Não dá para ler esse tipo de arquivo. Copie as palavras e cole-as aqui.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>Essa lista é longa demais. O limite é de {most} linhas.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>Não é possível ler o arquivo {file} ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>Não é possível gravar o arquivo {file} ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>Não é possível salvar a lista em {folder} ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>Não há coluna {column}. A última é a {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>O arquivo {file} não existe.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>Com --split, cada uma vira uma lista: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>uma dica</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>uma dica sem palavra</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>um rótulo ou um total</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>título ou cabeçalho</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>uma palavra</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>em outra coluna</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>de fora</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>letras de outro alfabeto</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>mais de %n letra</numerusform>
            <numerusform>mais de %n letras</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>não está no dicionário</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>não tem só letras</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>só uma letra</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>parte de uma mensagem</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>repetida</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} é uma pasta. Escolha um arquivo.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>Sinta os chapéus dos duendes, bata nas cartas e adivinhe a palavra. Crianças e adultos jogam juntos em um só computador, no seu próprio idioma.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>O Pixie Parlour está aberto. Feche-o e tente de novo.</translation>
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
        <translation>Maiúscula</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>Hífen</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Outra palavra</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>Todas as teclas funcionam juntas!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>Escolha uma letra, um número ou um sinal.</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>Segurem suas teclas, todos ao mesmo tempo. Para trocar uma tecla, toque nela.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>Segure a tecla</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>Se todos apertaram, o teclado bloqueia as teclas marcadas com um X.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>Teclas dos jogadores</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>Essa tecla já é de alguém.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>Toque na tecla</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>Toque para mover, segure para escolher</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>Quem joga com este controle é {name}.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>Tentar outras teclas</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>{name}, aperte sua nova tecla ou um botão do controle.</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>Um espaço ou hífen precisa de uma letra de cada lado.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>Só letras: não há peças com números.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>Só letras: não há peça para “{sign}”.</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>Só uma palavra: não há peça para o espaço.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>“{letter}” não é do alfabeto deste idioma.</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>%n lista separada</numerusform>
            <numerusform>%n listas separadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n palavra</numerusform>
            <numerusform>%n palavras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>%n palavra aceita</numerusform>
            <numerusform>%n palavras aceitas</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>Folha para imprimir</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>Adicione alguém na tela inicial, e o progresso será guardado.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>Adicione as palavras da semana para a criança treinar. Você também pode soltar um arquivo nesta janela.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>Tudo em uma lista</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>Aprendendo</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>Mudar coluna {number}</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>Mudar esta linha</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>Conferir palavras</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>Feche este painel antes de arrastar o arquivo.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>em dúvida: {count}</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>Editar palavras</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>Palavras da família</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>Por 30 dias, dá para trazer de volta nas Opções.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>Apagar “{word}”</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Como foi</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Aprendida</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>Aprendidas: {known} de {count}. Ainda com erro: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>Deixar de fora</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>Lista {number}</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Mais colunas</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>Nome da lista</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>Ainda não treinada</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>Ainda não foi salva como lista</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>Uma palavra por linha, ou com vírgulas. Pode ter dica: gato = faz miau</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir arquivo</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>Jogar forca com estas</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>Treinar as erradas</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>Toque em uma palavra para gravá-la.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>Toque em um item para marcar como palavra, como dica ou deixar de fora.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>Lendo a lista: {percent}%</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Lendo a lista…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>Gravar as palavras</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>Renomear ou editar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Salvar e jogar</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>Ainda com erro</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>Ainda não deu para salvar a lista. Deixe o aplicativo aberto: ele vai tentar de novo.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>A lista foi salva como {file}.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>As outras viram as dicas.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>A folha foi salva como {file}.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>Esta lista será apagada de vez.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>Digitar ou colar</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>Quando vocês dizem que uma palavra está certa, como o nome de um bichinho, ela fica aqui. Para apagar uma, toque nela.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>Quais são as palavras para treinar?</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Listas de palavras</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>As suas palavras entram em “Listas de palavras”.</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>uma dica para: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>em dúvida</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>entra como: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. Próximo passo: {step}</translation>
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
        <translation>Ainda há uma partida na mesa. Uma nova com os mesmos jogadores fica no lugar dela.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>Idiomas disponíveis</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Som desligado</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Som ligado</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>Chame um adulto</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>Opa, os duendes deixaram cair alguma coisa! O jogo está salvo: toque em Continuar.</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>Algo em {folder} impediu o jogo de abrir, por isso os jogadores e as opções ficam como estão.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>Contar estrelas</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Noite de jogos</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>Jogo {number} de {count}: {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>Boa noite, {name}!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>Longa: uns 15 minutos por jogo</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>Média: uns 10 minutos por jogo</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>A seguir: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>Ninguém ganha estrela por ele.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>Nenhum dos jogos escolhidos tem lugar para tantos jogadores.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>Jogue todos os jogos, um depois do outro. Você ganha uma estrela por jogar e mais uma por jogador que ficar atrás de você. Vence quem tiver mais estrelas.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>Curta: uns 5 minutos por jogo</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Pular este jogo</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>Alguém vai dormir</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>Estrelas até agora</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>As estrelas ficam, e os outros continuam jogando.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>As estrelas ficam. Os outros começam este jogo de novo.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>Quem vai dormir?</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Caçula</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Caçula?</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Off</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sim</translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>A gamepad has been unplugged.</source>
        <translation>Um controle foi desconectado.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Sair da mesa</translation>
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
        <translation>O jogo é salvo a cada jogada.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>Criancinha, ainda não lê</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>Começando a ler</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>Gente grande</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>Alterar este jogador</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>Qual é o seu tamanho?</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>Meu idioma</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>Sem foto</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>Gravar o nome</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>Idioma da família</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Escreva o seu nome</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Usar foto</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Quem é você?</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>Mais perto</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Mais longe</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>Ponha o rosto no círculo</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>Não é possível salvar a foto em {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>A foto. Arraste ou mova com as setas.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>Não dá para ler {file} como imagem. Tente um JPEG ou PNG.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>{file} é grande demais. O limite é {megabytes} MB ou {pixels} megapixels.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>Três são animais.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>Três são grandes animais selvagens.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>Três são aves.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>Três são bichinhos de jardim.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>Três são roupas.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>Três são bebidas.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>Três são fast-food.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>Três são máquinas voadoras.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>Três são para desenhar e pintar.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>Três são para pôr a mesa.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>Três são frutas.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>Três são móveis.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>Três são de metal.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>Três são animais de estimação.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>Três são lugares para dormir.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>Três são plantas.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>Três são doces.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>Três são de comer.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>Três são meios de transporte.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>Três são ferramentas.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>Três são brinquedos.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>Três ficam no céu.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>Três são legumes e verduras.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>Três são de festa de aniversário.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>Três são da praia.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>Três ficam no banheiro.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>Três são do inverno.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>Três podem voar.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>Três vêm da padaria.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>Três andam na estrada.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>Três comem plantas.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>Três dão luz.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>Três são para os pés.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>Três crescem pertinho do chão.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>Três têm carapaça ou concha.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>Três têm quatro patas.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>Três têm pelo.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>Três têm cascos.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>Três têm rodas.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>Três caçam outros animais.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>Três botam ovos.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>Três vivem no mar.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>Três vivem na floresta.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>Três vivem na fazenda.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>Três fazem música.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>Três precisam de eletricidade.</translation>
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
        <translation>televisão</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>formiga</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>maçã</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>mochila</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>bola</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>balão</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banana</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>bola de basquete</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>banheira</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>urso</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>cama</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>abelha</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>sino</translation>
    </message>
    <message>
        <source>bike</source>
        <translation>bicicleta</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>barco</translation>
    </message>
    <message>
        <source>book</source>
        <translation>livro</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>bota</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>tigela</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>pão</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>brócolis</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>hambúrguer</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>ônibus</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>borboleta</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>cacto</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>bolo</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>camelo</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>vela</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>bala</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>boné</translation>
    </message>
    <message>
        <source>car</source>
        <translation>carro</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>cenoura</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>castelo</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>gato</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>lagarta</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>cadeira</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>queijo</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>cerejas</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>pintinho</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>galo</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>chocolate</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>relógio</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>nuvem</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>casaco</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>café</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>computador</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>biscoito</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>milho</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vaca</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>caranguejo</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>giz de cera</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>crocodilo</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>coroa</translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation>pepino</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>cupcake</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinossauro</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>cachorro</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>golfinho</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>rosquinha</translation>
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
        <translation>ovo</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefante</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>pinheiro</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>fogo</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>carro de bombeiros</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>peixe</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>flamingo</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>chinelo</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>flor</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>raposa</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>batata frita</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>sapo</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>girafa</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>óculos</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>luvas</translation>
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
        <translation>martelo</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>chapéu</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>coração</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>ouriço</translation>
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
        <translation>cavalo</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>cachorro-quente</translation>
    </message>
    <message>
        <source>house</source>
        <translation>casa</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>sorvete</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>água-viva</translation>
    </message>
    <message>
        <source>juice</source>
        <translation>suco</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>canguru</translation>
    </message>
    <message>
        <source>key</source>
        <translation>chave</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>pipa</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>garfo e faca</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>joaninha</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>folha</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>limão</translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation>lâmpada</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>leão</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>pirulito</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>leite</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>macaco</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>lua</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>moto</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>rato</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>cogumelo</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>polvo</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>laranja</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>coruja</translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation>pincel</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>tintas</translation>
    </message>
    <message>
        <source>palm tree</source>
        <translation>palmeira</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>papagaio</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>pera</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>ervilhas</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>caneta</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>lápis</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>pinguim</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>celular</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>piano</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>porco</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>abacaxi</translation>
    </message>
    <message>
        <source>pizza</source>
        <translation>pizza</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>avião</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>batata</translation>
    </message>
    <message>
        <source>present</source>
        <translation>presente</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>quebra-cabeça</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>coelho</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>arco-íris</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robô</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>foguete</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>sanduíche</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>serrote</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>cachecol</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>tesoura</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>patinete</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>chave de fenda</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>foca</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>tubarão</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>ovelha</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>concha</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>navio</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>tênis</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>caracol</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>cobra</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>floco de neve</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>boneco de neve</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>sabonete</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>meias</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>sofá</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>chave inglesa</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>aranha</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>colher</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>esquilo</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrela</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>morango</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>sol</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>girassol</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>cisne</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>bule</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>ursinho</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>barraca</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>tigre</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>privada</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>tomate</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>escova de dentes</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>lanterna</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>trator</translation>
    </message>
    <message>
        <source>train</source>
        <translation>trem</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>árvore</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>calça</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>caminhão</translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation>trompete</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>tulipa</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>tartaruga</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>guarda-chuva</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>violino</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>melancia</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>baleia</translation>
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
        <translation>Mamãe Duende</translation>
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
        <translation>Que demais!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Viva!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>Que esperteza!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Maravilha!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Você conseguiu!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>A carta de desafio é de quem ganhou o último enigma. Os outros escolhem uma carta de tato. Sinta-a por 10 segundos sem olhar e diga o que é, para ganhar uma peça. Se ninguém ganhou o último enigma, a carta de desafio volta para o monte.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>Papel A4</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>Cubra a carta e diga tudo o que há nela.</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>Recortem um cérebro para cada jogador e separem as quatro peças.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>Cole aqui algo com uma textura assim.</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>Aparece %n vez.</numerusform>
            <numerusform>Aparece %n vezes.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>Aparece duas vezes.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>Olhem e sintam as dez cartas de tato por meio minuto e deixem de lado. Embaralhem as outras num monte virado para baixo. A pessoa mais nova vira a primeira carta.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>Imprimir baralho</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>O fio do bichinho leva até aí.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>O baralho foi salvo como {file}.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>A peça de cima preenche o buraco.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>Isto cria um PDF. Imprima em frente e verso, virando pela borda longa.</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>Troque duas cartas do mesmo tipo por uma peça do cérebro. Você pode ter no máximo quatro cartas. Vence quem juntar quatro peças primeiro.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>Papel Carta (EUA)</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>Quem souber a resposta cobre a carta com a mão, responde e tira a mão. Se acertar, fica com a carta. Se errar, a carta é descartada e a pessoa fica de fora do próximo enigma.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>Um novo tipo de carta! Esta é só um exemplo.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Entendi!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>Chega de exemplos</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>Agora toque na resposta.</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>Toque no botão verde para virar uma carta.</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>Toque no botão verde quando todos estiverem prontos.</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>Esfregue a carta. Qual é?</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>Esfregue as cartas. Depois, adivinhe uma pelo tato.</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>Os outros: se estiver certo, toquem na tecla. Se não, segurem.</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>Quanto mais rápido, mais pontos você ganha!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>Duas cartas do mesmo tipo valem uma peça. Com quatro peças, você vence!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>Quando souber, bata na sua tecla ou pata.</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>Quando souber, segure a tecla e fale.</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>A carta de desafio é de quem ganhou o último enigma. Os outros escolhem uma carta de tato. Esfregue-a por 10 segundos e diga o que é, para ganhar uma peça do cérebro.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>Bata o seu recorde</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>Os círculos azuis são a mão esquerda e os quadrados laranja, a direita. O polegar é o 1. Ponha esse dedo nesse lugar, como num espelho, e bata na carta com a outra mão.</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>Monte o seu cérebro</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>Siga com os olhos o fio do bichinho. O que tem na outra ponta?</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>Bata na sua tecla ou na sua pata. A pata mais rápida cobre a carta, e quem bateu responde sem olhar de novo.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>Se acertar, você fica com a carta. Dá para ter no máximo quatro. Se errar, você fica de fora do próximo enigma.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>Só uma figura aparece duas vezes. Qual?</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>Só uma peça encaixa no buraco. Escolha a figura que está embaixo dessa peça.</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>Sabe? Bata!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>Olhe bem as quatro figuras. Bata e escolha as quatro de memória.</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>Toque na resposta na própria carta. As cartas acompanham o seu nível, e cada uma que você resolve dá cor ao seu cérebro.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>Certo ou errado?</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>O verso da carta mostra o tipo de enigma. Quando ela vira, todos olham ao mesmo tempo.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>São dez cartas. Cada resposta certa vale 10 pontos, e bater rápido vale até 10 a mais.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>Três coisas combinam. Escolha a que não combina.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Vire uma carta</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>Duas cartas do mesmo tipo valem uma peça do seu cérebro. Vence quem juntar primeiro as quatro peças.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>Que figura aparece mais vezes do que as outras?</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>%n peça do cérebro</numerusform>
            <numerusform>%n peças do cérebro</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n ponto</numerusform>
            <numerusform>%n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>Dá para pular a carta após 20 segundos.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>Um par! Vale uma peça do cérebro.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>Desafio vencido</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Perguntar</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Na hora</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>Rápido, antes que o tempo acabe!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>Gente grande</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>Peças do cérebro para vencer</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Ajustar o jogo</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>Escolham uma carta para {name} sentir</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>Escolha uma das figuras.</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>Vem sozinha</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>Valeu, sim</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>Não valeu</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>{name} acertou?</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>Faça igual e bata na carta com a outra mão!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>Não espera</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>Fáceis</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>Cada um na sua carta</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>Craque</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>Por 0,{hundredths} s!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>No máximo quatro cartas: descarte uma.</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>Quatro: jogo inteiro</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>Volta ao monte</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>Tire a mão! {name}, o que era?</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>Difíceis</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>Vantagem para os outros</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>Segurar a tecla e falar</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>{name} está fazendo isto?</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>Ela só vale logo depois que alguém acerta um enigma.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>Sabe? Bata na tecla!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>Sabe? Segure a tecla!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>Como no espelho</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Criancinha</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>Criancinha: sem relógio</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>Vejam e esfreguem as dez cartas de tato!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>Olhe a sua carta. Sabe? Bata na tecla!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>Médias</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Mais tempo</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>A seguir: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>Quase!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>Quase! Mas você não perde nada.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>Só duas cartas do mesmo tipo valem uma peça.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>Acabou o tempo!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Cartas próprias</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>Toque na resposta na carta!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>Vamos lá? Toque na carta!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>Certo</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>Certo! {name} ganhou uma peça.</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>Certo, {name}!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>De fora</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>Quem está de fora não bate desta vez.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>Pular esta</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>Alguém bateu primeiro.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>Começar!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>Sai do jogo</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>Tocar na figura</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>Essa era difícil demais.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>Resposta: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>O tempo começa quando você toca nela.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>A seguir vêm os descartes</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>Próxima carta</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>Os outros escolhem uma carta de tato.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>Os outros escolhem a carta de tato.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>Os outros dizem se está certo.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>Quem bater primeiro</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>A carta de tato</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>As cartas normais</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>A pessoa mais nova vira a primeira carta.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>Começa a pessoa mais nova.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>Depois solte a tecla.</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>Esta carta de desafio volta ao monte.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Três</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>Acabou o tempo. Tudo pronto?</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>Ao mesmo tempo! A sorte decide.</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>Cedo demais! A tecla travou por um instante.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Trocar</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>Troca de pares</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Virar carta</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>Duas cartas do mesmo tipo valem uma peça.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>Duas: jogo curto</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>Mostrar carta</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>Atenção…</translation>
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
        <translation>Espera se estiver na frente</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>Nós viramos</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>Onde vai esse dedo? Toque no lugar.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Quem responde</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>Errado</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>Você já jogou sua carta. Agora são os outros.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Caçula</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Caçula?</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>{name} escolheu: {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name} tem %n peça do cérebro</numerusform>
            <numerusform>{name} tem %n peças do cérebro</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>{name} tem cinco cartas e descarta uma.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>{name} está sentindo a carta…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>{name} fica de fora do próximo enigma.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>{name} bateu primeiro!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>{name}, cinco cartas! Descarte uma.</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>{name}, deixe o dedo aí!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, não olhe!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>{name}, esfregue a carta escura!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>{name}, responda em voz alta!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>{name}, vire a primeira carta!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>{name}, o que é?</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>{name}, que dedo, e onde?</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>{name}, quais são as cinco?</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>{name}, quais são as quatro?</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>{name}, qual é?</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>{name}, quais são as seis?</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}, o seu cadeado dá vantagem aos outros.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>Guarde ou toque no botão vermelho para gravar de novo.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Ouvir</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>Nenhum microfone foi encontrado. Conecte um ou deixe o aplicativo usá-lo, e tente de novo.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>Não deu para ouvir nada. Veja se há um microfone ligado e tente de novo.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>Toque no botão vermelho e fale.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Gravar</translation>
    </message>
    <message>
        <source>Say it now…</source>
        <translation>Fale agora…</translation>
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
            <numerusform>%n jogador venceu!</numerusform>
            <numerusform>%n jogadores venceram juntos!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>Novo recorde, {name}!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>Empate! Todos em primeiro lugar.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Mudar jogadores</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>Continue treinando, {name}!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>Novidade na sua vila: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>{place}º lugar: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>Toque no botão verde para jogar de novo, ou na casa para voltar.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>O seu recorde é {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} venceu!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>Vitória para {one} e {other}!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>É a vez de outra pessoa.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Agora não dá para fazer isso.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n jogo</numerusform>
            <numerusform>%n jogos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n vitória</numerusform>
            <numerusform>%n vitórias</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>Recorde: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>Jogue, e os seus troféus vão aparecer aqui.</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Placar</translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>Falta %n passo</numerusform>
            <numerusform>Faltam %n passos</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>Toque no tapete do tato e depois em uma textura, para ouvir se o som é igual.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>vazio</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>Exigir um adulto</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>Trazer de volta</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Letras maiores</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Menos animação</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>Mais tempo</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Ler em voz alta</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>Volume {level} de {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>Computador fácil</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>Todos os lugares estão ocupados. Toque em um rosto para liberar o lugar.</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>Joga quem tem a marquinha. Toque em um rosto para mudar, ou no botão verde para começar.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Para adultos</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visita</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Computador difícil</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Computador médio</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Mais opções</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Novo jogador</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>Jogar!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>Tirar {name} deste jogo</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>O computador não tem o nível “{level}”. Escolha entre: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Quem mais vai jogar?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>{game} não tem jogadores do computador.</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>{game} é para {fewest} a {most} jogadores.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name} não joga</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} vai jogar</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>Não dá para ler em voz alta: este computador não tem voz.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>Quem fala é a voz do aplicativo. Ela é sintética.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>Quem fala é a voz do computador.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>Quem fala é a voz do espeak-ng.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Não há som: não foram encontrados alto-falantes nem fones.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>Não há som: falta uma biblioteca de áudio neste computador.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Este computador não tem voz para este idioma.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} Adicione uma nas configurações de fala do computador ou instale o espeak-ng.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>%n palavra certa</numerusform>
            <numerusform>%n palavras certas</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>A palavra que você errar volta até você aprender.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Cobrir</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>Primeiro adivinhe cada palavra. Na próxima vez, olhe, cubra e escreva. Depois, ouça e escreva. A palavra que você errar volta.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>Forca com ajuda</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>Ouvir e escrever</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>Aqui está a palavra. Olhe bem.</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>Como treinar</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>Ouça e escreva a palavra.</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>Olhe a palavra. Depois cubra.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Olhar, cobrir, escrever</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>Minhas palavras</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>Quase! Veja as letras maiúsculas.</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>Ainda não. Veja as letras marcadas.</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>Agora escreva a palavra.</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>Ver a palavra</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>No ritmo da criança</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>Essa foi a última palavra!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>Esta de novo</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>Quais letras estão na palavra?</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>Palavra {number} de {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Primeiro escreva a palavra.</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>Isso, é assim que se escreve!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>Agora está tudo salvo.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>Falta salvar: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>Não é possível salvar nada em {folder} ({cause}). Pode continuar jogando.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Sair sem salvar?</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>Sair sem salvar</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>Ficar e tentar de novo</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>Não é possível ler o arquivo {file} ({cause}), por isso ele fica como está.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>O arquivo {file} é de um Pixie Parlour mais recente, por isso fica como está.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>O arquivo {file} estava danificado, por isso foi aberta a última cópia boa.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>O arquivo {file} estava danificado. Foi posto de lado em {folder}.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>jogadores e pontos</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>gravações</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>opções</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>o treino de ortografia</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>o computador não permite</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>o disco está cheio</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>não dá para ler o arquivo</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>o arquivo é de um Pixie Parlour mais novo</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>o jogo</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>listas de palavras</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>Animais</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Em casa</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Qualidades</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>Ações</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Comida e bebida</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natureza</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>Pessoas e corpo</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>Lugares e viagens</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>Brincadeiras e música</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Escola</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Roupas</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>bala</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vaca</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>pegada</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>areia</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>mar</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>cobra</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>morango</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>bola de tênis</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>toalha</translation>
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
        <translation>Casa de bolota</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>Macieira</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Padaria</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abelha</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>Sininhos</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>Casa de bota</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Borboleta</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Fogueira</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Cenouras</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Carroça</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castelo</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>Cerejeira</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nuvem</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Dente-de-leão</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Cervo</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Cachorro</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Pato</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Pinheiro</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Chafariz</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>Árvore de chapéus</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Ouriço</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Galinha</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>Balão</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>Torre de peças</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Pipa</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Joaninha</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lampião</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>Blocos de letras</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Carrossel</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Cogumelos</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>Minha vila</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Piquenique</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Porco</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>Toque nas coisas e mude tudo de lugar. Cada jogo traz algo novo.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Lago</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>Casa de abóbora</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arco-íris</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Escola</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Gangorra</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Ovelha</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Escorregador</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Esquilo</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>Morangos</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Girassol</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Balanço</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>Casa de bule</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Telescópio</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Barraca</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>Use as setas para mover. Aperte Enter para soltar.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>Casa de cogumelo</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Tartaruga</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Casa na árvore</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>Casa de tronco</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Tulipas</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Unicórnio</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Poço</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>Flor do campo</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Moinho</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>{name}, esta é a sua vila!</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Game</source>
        <comment>a menu</comment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Falar de novo</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ligar ou desligar o som</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Janela</translation>
    </message>
    <message>
        <source>{game} – Pixie Parlour</source>
        <translation>{game} – Pixie Parlour</translation>
    </message>
</context>
</TS>
