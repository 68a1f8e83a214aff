@for:retreat
Feature: Attacks of opportunity
  Source: Combat I > Attacks of Opportunity

  Rule: Attacks of Opportunity
    Source: Combat I > Attacks of Opportunity
    Also called: attack of opportunity, AoO, AoOs, opportunity attack, free attack
    In brief: One melee attack a round, at your full bonus, when a foe that you threaten provokes. Not while
    flat-footed, or against cover or total concealment.

    When an enemy in a square that you threaten provokes, you may make one melee attack at once. You do not have to.

    - It uses your normal attack bonus, even if you have already attacked this round, and costs you no action.
    - It interrupts: settle it first, and then the other's turn goes on.
    - It may be a disarm, a grapple or a trip.
    - You get one a round. Combat Reflexes adds your Dexterity bonus, but never gives two for one opportunity. One foe
      may give you several opportunities, though all its movement in a round is only one.
    - You cannot make one while flat-footed, unless you have Combat Reflexes, or while using total defense.
    - You cannot make one against a foe that has cover or total concealment from you.

    @clause:opportunity.provoked
    Scenario: An opening gives an attack of opportunity
      Given the number of openings is at least 1
      And "unable" does not apply
      And "too-many" does not apply
      Then an attack of opportunity is provoked

    @clause:opportunity.count
    Scenario: Each opportunity allows one attack, up to the round's limit
      Given "opportunity.provoked" applies
      Then the number of attacks of opportunity is the number of enemies times the attacks for each enemy

    @clause:opportunity.each
    Scenario: One attack needs only one opening
      Given the number of openings times the number who provoke is 1
      Then the attacks for each enemy are 1

    @clause:opportunity.several
    Scenario: Several openings use up the round's attacks
      Given the number of openings times the number who provoke is at least 2
      Then the attacks for each enemy are the number of openings times the number who provoke, at most the attacks left

    @clause:opportunity.left
    Scenario: Those already made count against the limit
      Then the attacks left are the limit for the round minus the attacks of opportunity already made

    @clause:opportunity.in-general
    Scenario: Whoever threatens a square can strike at what provokes there
      Given the number of openings is 0
      And "safe" does not apply
      And "unable" does not apply
      And "too-many" does not apply
      Then an attack of opportunity could be made
      And whether it provokes is not settled
      And the number of attacks of opportunity is the attacks left

    @clause:too-many.round @group:too-many
    Scenario: You get one attack of opportunity a round, plus your Dexterity bonus with Combat Reflexes
      Given the attacks of opportunity already made plus the attacks of opportunity wanted is at least 2
      And "reflexes.some" does not apply
      And the attacks of opportunity wanted minus the attacks left is at least 1
      Then no attack of opportunity is provoked

    @clause:too-many.opening @group:too-many
    Scenario: One opportunity allows only one attack, and a round's movement is one opportunity
      Given the number of openings times the number who provoke is 1
      And the attacks of opportunity wanted minus the number of enemies is at least 1
      Then no attack of opportunity is provoked

    @clause:too-many.again @group:too-many
    Scenario: The same opportunity never gives a second attack
      Given the opening is one already used
      And the attacks of opportunity already made plus the attacks of opportunity wanted is at least 2
      Then no attack of opportunity is provoked

    Scenario Outline: How many blows fall
      Given the turn includes <deeds>
      And <scene>
      When I ask what it provokes
      Then the number of attacks of opportunity is <attacks>

      Examples:
        | deeds                             | scene                                         | attacks |
        | moving                            | the number of enemies is 3                    | 3       |
        | moving                            | the number who provoke is 2                   | 1       |
        | standing up and drinking a potion | the number of enemies is 1                    | 1       |
        | moving                            | the attacks of opportunity already made are 1 | 0       |
        | moving                            | the opening is one already used               | 1       |

    Scenario: Nothing has been done yet
      When I ask what it provokes
      Then an attack of opportunity could be made
      And whether it provokes is not settled
      And the number of attacks of opportunity is 1

    Scenario: Do my attacks of opportunity come back each round?
      Answer: Yes. The limit is for each round, so only those made this round count against it.

      Given the attacks of opportunity already made are 0
      When I ask what it provokes
      Then the attacks left are 1

    Scenario: Can I make more than one attack of opportunity in a round?
      Answer: No. You get one a round, unless you have Combat Reflexes.

      Given the attacks of opportunity wanted are 2
      When I ask what it provokes
      Then the number of attacks of opportunity is 0
      And no attack of opportunity can be made

  @entry:attacks-of-opportunity,combat-reflexes
  Rule: Combat Reflexes gives more attacks of opportunity
    Source: Feats > Combat Reflexes

    @clause:reflexes.modifier
    Scenario: The Dexterity bonus is as stated
      Given the enemy has Combat Reflexes
      And the target's Dexterity modifier is given
      Then the enemy's bonus for Combat Reflexes is the target's Dexterity modifier

    @clause:reflexes.score
    Scenario: The Dexterity bonus comes from the score
      Given the enemy has Combat Reflexes
      And the enemy's own Dexterity score is given
      And the target's Dexterity modifier is not given
      Then the enemy's bonus for Combat Reflexes is half the enemy's own Dexterity score rounded down minus 5

    @clause:reflexes.more
    Scenario: Combat Reflexes adds your Dexterity bonus to the number that you can make
      Given the enemy has Combat Reflexes
      Then the limit for the round goes up by the enemy's bonus for Combat Reflexes, at least 0

    @clause:reflexes.some
    Scenario: Combat Reflexes gives a second to anyone with a Dexterity bonus
      Given the enemy has Combat Reflexes
      And the enemy's own Dexterity score is not given
      And the target's Dexterity modifier is not given
      And the attacks of opportunity already made plus the attacks of opportunity wanted is 2
      Then the verdict says: a second one needs a Dexterity bonus of at least +1

    Scenario Outline: Quick reflexes
      Given the enemy has <feat>
      And <dexterity>
      When I ask what it provokes
      Then the number of attacks of opportunity is <attacks>

      Examples:
        | feat            | dexterity                             | attacks |
        | Combat Reflexes | the enemy's own Dexterity score is 17 | 4       |
        | Combat Reflexes | the enemy's own Dexterity score is 8  | 1       |
        | Combat Reflexes | the target's Dexterity modifier is 2  | 3       |
        | Dodge           | the target's Dexterity modifier is 2  | 1       |

    Scenario Outline: It takes both the feat and a Dexterity
      Given the enemy has <feat>
      And <scene>
      When I ask what it provokes
      Then "reflexes.modifier" does not apply
      And "reflexes.score" does not apply
      And "reflexes.some" does not apply

      Examples:
        | feat            | scene                                 |
        | Dodge           | the target's Dexterity modifier is 2  |
        | Dodge           | the enemy's own Dexterity score is 14 |
        | Combat Reflexes | the turn includes moving              |

    Scenario Outline: No Dexterity bonus, no second attack
      Given the enemy has Combat Reflexes
      And <dexterity>
      And the attacks of opportunity already made are 1
      And the turn includes moving
      When I ask what it provokes
      Then no attack of opportunity is provoked

      Examples:
        | dexterity                             |
        | the enemy's own Dexterity score is 10 |
        | the target's Dexterity modifier is 0  |

    Scenario: A stated modifier comes before the score
      Given the enemy has Combat Reflexes
      And the enemy's own Dexterity score is 14
      And the target's Dexterity modifier is 3
      When I ask what it provokes
      Then the number of attacks of opportunity is 4

    Scenario Outline: With three to spend
      Given the enemy has Combat Reflexes
      And the target's Dexterity modifier is 2
      And the turn includes <deeds>
      And <scene>
      When I ask what it provokes
      Then the number of attacks of opportunity is <attacks>

      Examples:
        | deeds                           | scene                                         | attacks |
        | moving                          | the number who provoke is 5                   | 3       |
        | moving and moving               | the number who provoke is 1                   | 1       |
        | moving                          | the attacks of opportunity already made are 2 | 1       |
        | moving                          | the attacks of opportunity already made are 3 | 0       |
        | standing up and casting a spell | the attacks of opportunity wanted are 2       | 2       |
        | attacking and attacking         | a ranged attack                               | 2       |

    Scenario: A second attack, with no Dexterity given
      Given the enemy has Combat Reflexes
      And the attacks of opportunity already made are 1
      And the turn includes moving
      When I ask what it provokes
      Then an attack of opportunity is provoked

    Scenario: Can I make two attacks of opportunity for one provoking act?
      Answer: No. Each opportunity allows one attack, even with Combat Reflexes.

      Given the enemy has Combat Reflexes
      And the turn includes casting a spell
      And the attacks of opportunity wanted are 2
      When I ask what it provokes
      Then the number of attacks of opportunity is 0

    Scenario: Does each threatened square that a foe leaves give another attack of opportunity?
      Answer: No. All of a foe's movement in a round is one opportunity for you, even with Combat Reflexes.

      Given the enemy has Combat Reflexes
      And the turn includes moving
      And the attacks of opportunity already made are 1
      And the opening is one already used
      When I ask what it provokes
      Then no attack of opportunity is provoked

    Scenario: Can one foe give me two attacks of opportunity in a round?
      Answer: Yes, with Combat Reflexes. Two separate provoking acts are two opportunities.

      Given the enemy has Combat Reflexes
      And the target's Dexterity modifier is 2
      And the turn includes standing up and drinking a potion
      When I ask what it provokes
      Then the number of attacks of opportunity is 2

  @entry:attacks-of-opportunity
  Rule: How the attack is made

    @clause:opportunity.manner
    Scenario: It is one melee attack, which interrupts
      Given "opportunity.provoked" applies
      Then note: it is optional, takes no action, comes first, and uses the full attack bonus
      And note: it is a single melee attack, which may be a disarm, a grapple or a trip

    Scenario: No attack, no manner
      Given the turn includes speaking
      When I ask what it provokes
      Then "opportunity.manner" does not apply

    Scenario: Is an attack of opportunity made at my full attack bonus?
      Answer: Yes. It uses your normal attack bonus, even if you have already attacked this round.

      Given the turn includes moving
      When I ask what it provokes
      Then "opportunity.manner" says "uses the full attack bonus"

    Scenario: Do I have to take an attack of opportunity?
      Answer: No. You may always let the opportunity pass.

      Given the turn includes moving
      When I ask what it provokes
      Then "opportunity.manner" says "it is optional"

    Scenario: Does an attack of opportunity come before the act that provoked it?
      Answer: Yes. It interrupts, and is settled at once. Then the other's turn goes on.

      Given the turn includes moving
      When I ask what it provokes
      Then "opportunity.manner" says "comes first"

    Scenario: Does an attack of opportunity use up an action?
      Answer: No. It is a free attack, and takes nothing from your own turn.

      Given the turn includes moving
      When I ask what it provokes
      Then "opportunity.manner" says "takes no action"

    Scenario: Can I make an attack of opportunity after attacking on my turn?
      Answer: Yes. Attacking on your turn does not use it up, or lower its bonus.

      Given the turn includes moving
      When I ask what it provokes
      Then "opportunity.manner" says "takes no action"

    Scenario: Can I make a full attack as an attack of opportunity?
      Answer: No. An attack of opportunity is a single melee attack.

      Given the turn includes moving
      When I ask what it provokes
      Then "opportunity.manner" says "a single melee attack"

    Scenario: Can I cast a spell as an attack of opportunity?
      Answer: No. An attack of opportunity is a single melee attack, though that may deliver a touch spell that you
      hold.

      Given the turn includes moving
      When I ask what it provokes
      Then "opportunity.manner" says "a single melee attack"
