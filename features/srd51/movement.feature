Feature: Standing up and moving away
  Source: Combat > Movement and Position

  @entry:prone
  Rule: Standing up costs half of one's speed
    Source: Combat > Movement and Position > Being Prone

    It takes no action and provokes nothing. With a speed of 0 it cannot be done at all.

    @clause:stand.cost
    Scenario: Standing up costs half the speed
      Given the usual speed is given
      Then the cost is half the final speed rounded down

    @clause:stand.half @for:stand
    Scenario: Standing up takes movement, and no action
      Given the usual speed is not given
      Then the verdict says: it costs half its speed, and no action

    @clause:stand.prone @for:stand
    Scenario: Standing up ends being prone
      Given the character is prone
      And it is allowed
      Then note: It provokes no opportunity attack.

    @clause:stand.stuck @for:stand
    Scenario: A creature with no speed cannot stand up
      Given the character cannot move
      Then it is not allowed: a creature that cannot move cannot stand up

    @clause:stand.short @for:stand
    Scenario: Standing up needs enough movement left
      Given the movement left is given
      And the movement left is less than the cost
      Then it is not allowed: too little movement is left

    @clause:speed.none
    Scenario: A creature with a speed of 0 cannot move
      Given the usual speed is given
      And the speed is 0
      Then the character cannot move

    Scenario Outline: What it costs
      Given the usual speed is <speed>
      When I stand up
      Then the cost is <cost>
      And "stand.half" does not apply

      Examples:
        | speed | cost |
        | 30    | 15   |
        | 25    | 12   |

    Scenario Outline: Whether it can be done
      Given the character is prone
      And the usual speed is <situation>
      When I stand up
      Then it is <allowed>
      And "stand.prone" <applies>

      Examples:
        | situation                      | allowed     | applies        |
        | 30 and the movement left is 15 | allowed     | applies        |
        | 30 and the movement left is 14 | not allowed | does not apply |
        | 0                              | not allowed | does not apply |

    Scenario: Can I stand up and still attack?
      Answer: Yes. Standing up costs half your speed, and no action.

      Given the character is prone
      And the turn includes standing up and an attack
      When I take a turn
      Then it is allowed

    Scenario: Does Dashing make standing up cost more?
      Answer: No. Dash adds movement and leaves your speed alone, so standing up still costs half your speed.

      Given the usual speed is 30 and the character is prone
      And the turn includes standing up and dash
      When I move
      Then the farthest it can go is 45

    Scenario: With no speed named
      When I stand up
      Then it is allowed
      And the verdict includes "half its speed"
      And "stand.cost" does not apply
      And "stand.prone" does not apply

  @entry:prone @for:stand
  Rule: What is left after standing up
    Source: Combat > Movement and Position > Being Prone

    @clause:stand.rest
    Scenario: The rest of the turn's movement is left after standing up
      Given the usual speed is given
      And the movement left is not given
      And it is allowed
      Then the movement left after standing is the final speed plus the final speed times dashes minus the distance already moved minus the cost

    @clause:stand.remainder
    Scenario: Standing up comes out of the movement that is left
      Given the movement left is given
      And it is allowed
      Then the movement left after standing is the movement left minus the cost

    @clause:stand.spent
    Scenario: Movement that was already spent cannot pay for standing up
      Given the usual speed is given
      And the movement left is not given
      And the distance already moved plus the cost is more than the final speed plus the final speed times dashes
      Then it is not allowed: too little movement is left

    Scenario Outline: Up, and then onward
      Given the usual speed is <situation>
      When I stand up
      Then the movement left after standing is <left>
      And it is <allowed>

      Examples:
        | situation                                                | left        | allowed     |
        | 30                                                       | 15          | allowed     |
        | 25                                                       | 13          | allowed     |
        | 30 and the turn includes dash                            | 45          | allowed     |
        | 30 and 15 feet already moved                             | 0           | allowed     |
        | 30 and 16 feet already moved                             | not settled | not allowed |
        | 30 and the movement left is 20                           | 5           | allowed     |
        | 30 and the movement left is 20 and 40 feet already moved | 5           | allowed     |
        | 30 and the movement left is 10                           | not settled | not allowed |

    Scenario: With no speed there is no sum
      When I stand up
      Then "stand.rest" does not apply
      And "stand.spent" does not apply

  Rule: Opportunity Attacks
    Source: Combat > Making an Attack > Opportunity Attacks
    Also called: attack of opportunity, AoO, OA, opp attack, provoke, free attack, parting shot, leaving melee, running
    away, threatened area, forced movement
    In brief: Reaction: 1 melee attack on a hostile creature you can see as it leaves your reach. Not on Disengage,
    teleporting or being pushed.

    A hostile creature provokes by moving out of your reach. If you can see it, you may spend your reaction on one melee
    attack. The attack comes just before it gets away.

    - Only leaving your reach provokes. Entering it, circling inside it, standing up, casting, shooting and drinking do
      not.
    - A creature that took the Disengage action does not provoke. Nor does one that teleports.
    - Nor does one that is pushed, dragged or falls. One that is made to spend its own movement, action or reaction on
      leaving does.
    - A reach weapon adds 5 feet to the reach that counts for attacks with it.
    - It is a single attack: no Extra Attack or Multiattack. It cannot be a grapple or a shove, which need the Attack
      action, and it does not let you cast a spell.
    - You cannot strike through total cover, which we take to include a pane of glass, or at someone who has charmed
      you.
    - If a mount provokes, you can strike either the mount or its rider.

    Scenario: Does standing up provoke an opportunity attack?
      Answer: No. Standing up provokes no opportunity attack. Only leaving an enemy's reach does.

      Given the character is standing up
      When I retreat
      Then it provokes no opportunity attack

    Scenario: Does casting a spell next to an enemy provoke?
      Answer: No. Casting a spell provokes no opportunity attack. Only leaving an enemy's reach does.

      Given the character is casting a spell
      When I retreat
      Then it provokes no opportunity attack

    Scenario: Does drinking a potion provoke?
      Answer: No. Drinking a potion provokes no opportunity attack. Only leaving an enemy's reach does.

      Given the character is drinking a potion
      When I retreat
      Then it provokes no opportunity attack

    Scenario: Can I circle around an enemy without provoking?
      Answer: Yes. Moving around an enemy provokes nothing as long as you never leave its reach.

      Given the character is staying inside the enemy's reach
      When I retreat
      Then it provokes no opportunity attack

    Scenario: Does being shoved or dragged out of reach provoke?
      Answer: No. Being shoved or dragged provokes nothing, since it uses none of your own movement, action or reaction.

      Given the character is moved by something else
      When I retreat
      Then it provokes no opportunity attack

    Scenario: Does a creature that a spell forces to flee provoke?
      Answer: Yes. A creature that is forced to flee provokes if it spends its own movement, action or reaction to go.

      Given the character is made to flee on its own feet
      When I retreat
      Then it provokes an opportunity attack
      And the verdict includes "its own movement"

    Scenario: Does teleporting away provoke?
      Answer: No. Teleporting never provokes.

      Given the character teleports
      When I retreat
      Then it provokes no opportunity attack

    Scenario: Do I provoke if the enemy cannot see me?
      Answer: No. An enemy must see you leave its reach to make an opportunity attack.

      Given the enemy cannot see the attacker
      When I retreat
      Then it provokes no opportunity attack

    Scenario: Can a prone creature make an opportunity attack?
      Answer: Yes. A prone creature can make an opportunity attack, with Disadvantage.

      Given the attack is an opportunity attack
      And the attacker is prone
      When I attack
      Then it is allowed
      And the roll has Disadvantage

    Scenario: Can I grapple or shove as an opportunity attack?
      Answer: No. A grapple or a shove needs the Attack action, so it cannot be an opportunity attack.

      Given the attack is an opportunity attack
      When I grapple
      Then it is not allowed

    Scenario: Can I cast a spell as an opportunity attack?
      Answer: No. An opportunity attack is one melee attack, and lets you cast no spell unless a feature says so.

      Given the attack is an opportunity attack
      And a spell attack
      When I attack
      Then it is not allowed

    Scenario: Can I shoot a bow as an opportunity attack?
      Answer: No. An opportunity attack must be a melee attack.

      Given the attack is an opportunity attack
      And a ranged attack
      When I attack
      Then it is not allowed

    Scenario: Do I get Extra Attack on an opportunity attack?
      Answer: No. An opportunity attack is always a single attack, even with Extra Attack.

      Given the attack is an opportunity attack
      And the attacker has Extra Attack
      When I attack
      Then the verdict includes "a single attack"

    Scenario: Does an opportunity attack use my reaction?
      Answer: Yes. An opportunity attack takes your reaction, and leaves your action and your bonus action alone.

      Given the turn includes an opportunity attack
      When I take a turn
      Then the reactions needed are 1
      And the actions needed are 0

    Scenario: Does moving into an enemy's reach provoke?
      Answer: No. Entering an enemy's reach provokes no opportunity attack. Only leaving it does.

      Given the character is moving into reach
      When I retreat
      Then it provokes no opportunity attack

    Scenario: Does leaving an enemy's reach provoke?
      Answer: Yes. Moving out of the reach of an enemy who can see you provokes an opportunity attack, unless you
        Disengage, teleport or are moved by something else.

      Given the character moves away
      When I retreat
      Then it provokes an opportunity attack

    Scenario: Can I make two opportunity attacks before my next turn?
      Answer: No. An opportunity attack takes your reaction, and you have only one until your next turn starts.

      Given the enemy has used its reaction
      When I retreat
      Then it provokes no opportunity attack

    Scenario: Can my opportunity attack be an unarmed strike?
      Answer: Yes. An opportunity attack is one melee attack, which can be an unarmed strike.

      Given the attack is an opportunity attack
      And an unarmed strike
      When I attack
      Then it is allowed

    Scenario: Does crawling away provoke?
      Answer: Yes. Crawling uses your own movement, so crawling out of an enemy's reach provokes an opportunity attack.

      Given the character is prone
      And the character moves away
      When I retreat
      Then it provokes an opportunity attack

    Scenario: Does falling past an enemy provoke?
      Answer: No. A fall uses none of your own movement, so it provokes no opportunity attack.

      Given the character is falling past the enemy
      When I retreat
      Then it provokes no opportunity attack

    Scenario: Does an ally provoke an opportunity attack?
      Answer: No. Only a hostile creature provokes an opportunity attack.

      Given the creature is an ally
      When I retreat
      Then it provokes no opportunity attack

    Scenario: Does an opportunity attack happen before the target leaves my reach?
      Answer: Yes. An opportunity attack comes just before the target gets out of your reach, while it is still close
      enough to hit.

      Given the attack is an opportunity attack
      When I attack
      Then "opportunity.timing" says "just before the target is out of reach"

    Scenario: Can an incapacitated creature make an opportunity attack?
      Answer: No. An opportunity attack is a reaction, and an incapacitated creature can take none.

      Given the enemy is incapacitated
      When I retreat
      Then it provokes no opportunity attack

    Scenario: Can several enemies each make an opportunity attack on me?
      Answer: Yes. Every enemy whose reach you leave can spend its own reaction on one opportunity attack.

      Given the number of enemies is 3
      And the character moves away
      When I retreat
      Then the number of opportunity attacks is 3

  @entry:opportunity-attacks @for:attack
  Rule: The blow lands before the target is away
    Source: Combat > Making an Attack > Opportunity Attacks

    @clause:opportunity.timing
    Scenario: An opportunity attack interrupts the move
      Given the attack is an opportunity attack
      Then note: It comes just before the target is out of reach.

    Scenario: A swing on one's own turn
      Given a melee attack
      When I attack
      Then "opportunity.timing" does not apply

  @entry:opportunity-attacks
  Rule: Leaving an enemy's reach provokes an opportunity attack
    Source: Combat > Making an Attack > Opportunity Attacks

    @clause:retreat.provokes
    Scenario: Leaving an enemy's reach provokes
      Given it is allowed
      And the number of enemies is at least 1
      Then it provokes an opportunity attack
      And the number of opportunity attacks is the number of enemies

    @clause:retreat.disengage
    Scenario: A creature that has Disengaged does not provoke
      Source: Combat > Actions in Combat > Disengage
      Given the character has taken the Disengage action
      Then "retreat.provokes" is set aside

    @clause:retreat.not-walking
    Scenario: Teleporting, or being moved, does not provoke
      Given the character teleports or the character is moved by something else
      Then "retreat.provokes" is set aside

    @clause:retreat.within-reach
    Scenario: Moving inside an enemy's reach does not provoke
      Given the character is staying inside the enemy's reach
      Then "retreat.provokes" is set aside

    @clause:retreat.other-deed
    Scenario Outline: <Deed> provokes no opportunity attack
      Given the character is <deed>
      Then "retreat.provokes" is set aside

      Examples:
        | Deed                   | deed                         |
        | Standing up            | standing up                  |
        | Casting a spell        | casting a spell              |
        | Drinking a potion      | drinking a potion            |
        | Making a ranged attack | making a ranged attack       |
        | Handling an object     | handling an object           |
        | Moving into reach      | moving into reach            |
        | Dropping prone         | dropping prone               |
        | Attacking someone else | attacking someone else       |
        | Speaking               | speaking                     |
        | Releasing a grapple    | releasing a grapple          |
        | Escaping a grapple     | escaping a grapple           |
        | Giving first aid       | giving first aid             |
        | Falling past an enemy  | falling past the enemy       |
        | Acting on the spot     | taking an action on the spot |

    @clause:retreat.compelled @for:retreat
    Scenario: Fleeing against one's will still provokes
      Given the character is made to flee on its own feet
      Then the verdict says: it leaves by its own movement, which counts whether it is willing or not

    @clause:retreat.unseen
    Scenario: The enemy must see the mover
      Given the enemy cannot see the attacker
      Then "retreat.provokes" is set aside

    @clause:retreat.no-reaction
    Scenario: The enemy must have a reaction to spend
      Given the enemy is incapacitated or the enemy has used its reaction
      Then "retreat.provokes" is set aside

    Scenario Outline: Who gets a swing
      Given <situation>
      When I retreat
      Then the number of opportunity attacks is <attacks>

      Examples:
        | situation                                         | attacks |
        | the number of enemies is 1                        | 1       |
        | the number of enemies is 3                        | 3       |
        | the character has taken the Disengage action      | 0       |
        | the character teleports                           | 0       |
        | the character is moved by something else          | 0       |
        | the character is staying inside the enemy's reach | 0       |
        | the character is standing up                      | 0       |
        | the character is casting a spell                  | 0       |
        | the character is drinking a potion                | 0       |
        | the character is making a ranged attack           | 0       |
        | the character is handling an object               | 0       |
        | the character is moving into reach                | 0       |
        | the character is dropping prone                   | 0       |
        | the character is attacking someone else           | 0       |
        | the character is speaking                         | 0       |
        | the character is releasing a grapple              | 0       |
        | the character is escaping a grapple               | 0       |
        | the character is giving first aid                 | 0       |
        | the character is taking an action on the spot     | 0       |
        | the character is invisible                        | 0       |
        | darkness                                          | 0       |
        | darkness and the enemy has darkvision             | 1       |
        | the enemy is stunned                              | 0       |
        | the enemy has used its reaction                   | 0       |
        | the enemy is prone                                | 1       |
        | the character is grappled                         | 0       |

    Scenario: Nobody is near
      Given the number of enemies is 0
      When I retreat
      Then it provokes no opportunity attack
      And "retreat.compelled" does not apply

  @entry:opportunity-attacks
  Rule: An opportunity attack is one melee attack on someone seen
    Source: Combat > Making an Attack > Opportunity Attacks

    We take a spell attack to come from casting a spell.

    @clause:opportunity.melee @for:attack
    Scenario: An opportunity attack must be a melee attack
      Given the attack is an opportunity attack
      And a ranged attack
      Then it is not allowed: an opportunity attack must be a melee attack

    @clause:opportunity.spell @for:attack
    Scenario: An opportunity attack gives no time to cast a spell
      Given the attack is an opportunity attack
      And a spell attack
      Then it is not allowed: an opportunity attack does not let the attacker cast a spell

    @clause:opportunity.unseen @for:attack
    Scenario: An opportunity attack needs sight of the target
      Given the attack is an opportunity attack
      And the attacker cannot see the target
      Then it is not allowed: an opportunity attack needs a target that the attacker can see

    @clause:opportunity.single @for:attack
    Scenario: Extra Attack adds nothing to an opportunity attack
      Given the attack is an opportunity attack
      And the attacker has Extra Attack
      Then the verdict says: it is a single attack, even with Extra Attack

    Scenario Outline: A swing at someone leaving
      Given the attack <is> an opportunity attack
      And a melee attack and <situation>
      When I attack
      Then it is <allowed>
      And "opportunity.single" does not apply

      Examples:
        | is     | situation                     | allowed     |
        | is     | an unarmed strike             | allowed     |
        | is     | the target is invisible       | not allowed |
        | is not | the attacker has Extra Attack | allowed     |
        | is not | the target is invisible       | allowed     |

  @entry:opportunity-attacks
  Rule: A grapple or a shove is no opportunity attack
    Source: Combat > Making an Attack > Grappling

    @clause:opportunity.contest @for:grapple,shove
    Scenario: A grapple or a shove needs the Attack action
      Given the attack is an opportunity attack
      Then it is not allowed: a grapple or a shove needs the Attack action, so it cannot be an opportunity attack

  @entry:opportunity-attacks
  Rule: An opportunity attack is barred by whatever bars any attack
    Source: Combat > Cover

    @clause:retreat.charmer
    Scenario: A charmed enemy cannot strike its charmer
      Source: Conditions > Charmed
      Given the enemy is charmed
      And the character is the one who charmed the enemy
      Then "retreat.provokes" is set aside

    @clause:retreat.cover
    Scenario: An enemy cannot strike through total cover
      Given behind total cover
      Then "retreat.provokes" is set aside

    @clause:retreat.glass @reading
    Scenario: An enemy cannot strike through a pane of glass
      Given wholly behind glass
      Then "retreat.provokes" is set aside

    Scenario Outline: Leaving an enemy who may not be able to strike
      Given <situation>
      When I retreat
      Then the number of opportunity attacks is <attacks>

      Examples:
        | situation                                                                   | attacks |
        | the enemy is charmed                                                        | 1       |
        | the character is the one who charmed the enemy                              | 0       |
        | the enemy is not charmed and the character is the one who charmed the enemy | 1       |
        | behind three-quarters cover                                                 | 1       |
        | behind total cover                                                          | 0       |
        | wholly behind glass                                                         | 0       |

  @entry:opportunity-attacks
  Rule: Only a hostile creature takes an opportunity attack
    Source: Combat > Making an Attack > Opportunity Attacks

    @clause:retreat.friendly
    Scenario: Leaving a friend provokes nothing
      Given the enemy is not hostile
      Then "retreat.provokes" is set aside

    Scenario: Stepping away from a friend
      Given the enemy is not hostile
      When I retreat
      Then it provokes no opportunity attack

  @entry:opportunity-attacks,disengage
  Rule: Moving away takes speed, and disengaging takes an action

    @clause:retreat.stuck @for:retreat
    Scenario: A creature with no speed cannot walk away
      Given the character cannot move
      But the character does not teleport
      And the character is not moved by something else
      And the character moves away
      Then it is not allowed: the character cannot move

    @clause:retreat.cannot-disengage @for:retreat
    Scenario: The incapacitated cannot disengage
      Source: Conditions > Incapacitated
      Given the character has taken the Disengage action
      And the character is incapacitated
      Then it is not allowed: an incapacitated creature cannot take the Disengage action

    @clause:retreat.crawl @for:retreat
    Scenario: The prone must crawl
      Source: Combat > Movement and Position > Being Prone
      Given the character is prone
      And the character moves away
      Then note: Unless it stands up first, each foot costs one more.

    Scenario: A pinned caster goes nowhere
      Given the character is grappled and prone
      And the character is casting a spell
      When I retreat
      Then it is allowed
      And "retreat.crawl" does not apply

    Scenario Outline: Getting away
      Given the character is <condition>
      And <way>
      When I retreat
      Then it is <allowed>
      And "retreat.crawl" <crawling>

      Examples:
        | condition     | way                                          | allowed     | crawling       |
        | grappled      | the character moves away                     | not allowed | does not apply |
        | grappled      | the character teleports                      | allowed     | does not apply |
        | grappled      | the character is moved by something else     | allowed     | does not apply |
        | incapacitated | the character moves away                     | allowed     | does not apply |
        | incapacitated | the character has taken the Disengage action | not allowed | does not apply |
        | prone         | the character has taken the Disengage action | allowed     | applies        |

  @entry:squeezing @group:squeezing
  Rule: Squeezing leaves no room to fight
    Source: Combat > Movement and Position > Squeezing into a Smaller Space

    @clause:squeezing.attack @for:attack
    Scenario Outline: <Reason>
      Given the <who> is squeezing
      Then <effect>

      Examples:
        | who      | effect       | Reason                                         |
        | attacker | Disadvantage | A squeezing attacker has Disadvantage          |
        | target   | Advantage    | Attacks on a squeezing creature have Advantage |

    @clause:squeezing.save @for:save
    Scenario: A squeezing creature has Disadvantage on Dexterity saves
      Given the creature is squeezing
      And a Dexterity save
      Then Disadvantage

    Scenario Outline: An ogre in a narrow passage
      Given <roll> and the <who> is squeezing
      When I <ask>
      Then the roll <result>

      Examples:
        | roll             | who      | ask                 | result           |
        | a melee attack   | attacker | attack              | has Disadvantage |
        | a melee attack   | target   | attack              | has Advantage    |
        | a Dexterity save | creature | make a saving throw | has Disadvantage |
        | a Strength save  | creature | make a saving throw | is normal        |
