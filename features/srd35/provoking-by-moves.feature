@for:retreat
Feature: Provoking by moves
  Source: Combat I > Attacks of Opportunity

  @entry:what-provokes,withdraw,5-foot-step,charge,run,crawling
  Rule: Leaving a threatened square provokes

    @clause:leaving.move @group:leaving
    Scenario Outline: Leaving a threatened square provokes, <how>
      Given the turn includes <deeds>
      Then the character leaves a threatened square

      Examples:
        | id    | how                                     | deeds                                                      |
        | walk  | except by a 5-foot step or a withdrawal | moving, running flat out, climbing along or swimming along |
        | crawl | even at a crawl                         | crawling along or struggling 5 feet                        |

    @clause:leaving.onward @group:leaving
    Scenario: A charge or a withdrawal provokes in the threatened squares along its way
      Given the turn includes making a charge, closing in or withdrawing
      And the path goes on through threatened squares
      Then the character leaves a threatened square

    @clause:leaving.reach @group:leaving
    Scenario: Closing on a foe with long reach leaves a square that it threatens
      Source: Combat II > Big and Little Creatures in Combat

      Given the turn includes making a charge or closing in
      And the threatened distance is more than the character's striking distance
      Then the character leaves a threatened square

    @clause:leaving.tiny @group:leaving
    Scenario: A Tiny creature provokes as it enters its foe's square
      Source: Combat II > Big and Little Creatures in Combat

      Given the turn includes making a charge or closing in
      And the character is Tiny, Diminutive or Fine
      Then the character leaves a threatened square

    @clause:leaving.second-square @group:leaving
    Scenario: A withdrawal protects only the first square, and a long reach covers the next
      Given the turn includes withdrawing
      And the threatened distance is more than 5
      And the distance is less than the threatened distance
      Then the character leaves a threatened square

    @clause:leaving.unseen @group:leaving
    Scenario: A withdrawal is no protection from a foe that you cannot see
      Given the turn includes withdrawing
      And the enemy is invisible or the character cannot see its way
      Then the character leaves a threatened square

    @clause:leaving.no-step @group:leaving
    Scenario: In difficult terrain or darkness, 5 feet is an ordinary move and no 5-foot step
      Given the turn includes taking a 5-foot step
      And the terrain hampers the character or darkness hampers the character
      Then the character leaves a threatened square

    @clause:provoke.leaving @group:provoking
    Scenario: All of a round's movement is one opportunity
      Given the character leaves a threatened square
      Then the number of openings +1

    @clause:safe.spring
    Scenario: Spring Attack, with a move before and after, does not provoke from the foe that you attack
      Source: Feats > Spring Attack

      Given the character has Spring Attack
      And attacking is 1
      And moving plus closing in is at least 2
      And a melee attack
      And the armor is not heavy armor
      And the load is not heavy
      Then the character springs in and out

    @clause:safe.spring-alone
    Scenario: Springing at a lone foe provokes nothing
      Source: Feats > Spring Attack

      Given the character springs in and out
      And the number of enemies is 1
      Then "leaving" is set aside

    @clause:safe.spring-others
    Scenario: Spring Attack is no protection from the other foes
      Source: Feats > Spring Attack

      Given the character springs in and out
      And "opportunity.count" applies
      And "provoke.leaving" applies
      And the number of openings is 1
      Then the number of attacks of opportunity -1

    @clause:unable.stepped @group:unable
    Scenario: A 5-foot step out of reach lets you act in safety
      Given the turn includes taking a 5-foot step
      And the number of openings is at least 1
      And the character leaves no threatened square
      And the threatened distance is at most 5
      And the step away comes first
      Then no attack of opportunity is provoked

    @clause:safe.move @group:safe
    Scenario Outline: <rule>
      Given the turn includes <deed>
      And the number of openings is 0
      Then no attack of opportunity is provoked

      Examples:
        | id       | deed                 | rule                                                         |
        | step     | taking a 5-foot step | A 5-foot step never provokes                                 |
        | withdraw | withdrawing          | A withdrawal does not provoke for the square where it starts |
        | charge   | making a charge      | A charge provokes only if it leaves a threatened square      |
        | approach | closing in           | Entering a threatened square does not provoke                |

    Scenario Outline: Ways of moving
      Given the turn includes <deed>
      And <scene>
      When I ask what it provokes
      Then the number of openings is <openings>

      Examples:
        | deed                 | scene                                               | openings |
        | running flat out     | bright light                                        | 1        |
        | climbing along       | bright light                                        | 1        |
        | swimming along       | bright light                                        | 1        |
        | crawling along       | bright light                                        | 1        |
        | struggling 5 feet    | bright light                                        | 1        |
        | making a charge      | the path goes on through threatened squares         | 1        |
        | closing in           | the path goes on through threatened squares         | 1        |
        | withdrawing          | the path goes on through threatened squares         | 1        |
        | making a charge      | the enemy's stated reach is 6                       | 1        |
        | closing in           | the enemy wields a reach weapon                     | 1        |
        | closing in           | the enemy is Large and the weapon is a longspear    | 0        |
        | making a charge      | the character is Tiny                               | 1        |
        | closing in           | the character is Tiny                               | 1        |
        | closing in           | the character is Small                              | 0        |
        | withdrawing          | the enemy's stated reach is 6 and the distance is 5 | 1        |
        | withdrawing          | the enemy is Large and the distance is 10           | 0        |
        | withdrawing          | the enemy is invisible                              | 1        |
        | withdrawing          | the character is blinded                            | 1        |
        | taking a 5-foot step | the ground is difficult terrain                     | 1        |
        | taking a 5-foot step | the enemy is Large and the distance is 5            | 0        |
        | taking a 5-foot step | the path goes on through threatened squares         | 0        |
        | taking a 5-foot step | the enemy is invisible and the character is Tiny    | 0        |
        | speaking             | the ground is difficult terrain                     | 0        |

    Scenario Outline: Closing on a long reach with one's own
      Given the turn includes closing in
      And the enemy is <size>
      And <own reach>
      When I ask what it provokes
      Then the number of openings is <openings>

      Examples:
        | size  | own reach                 | openings |
        | Huge  | the weapon is a longspear | 1        |
        | Large | the character is Large    | 0        |

    Scenario Outline: Backing away in the dark from a foe that can see
      Given the turn includes <deed>
      And darkness
      And the enemy has darkvision
      And the character <has> darkvision
      When I ask what it provokes
      Then the number of attacks of opportunity is <attacks>

      Examples:
        | deed                 | has           | attacks |
        | withdrawing          | does not have | 1       |
        | withdrawing          | has           | 0       |
        | taking a 5-foot step | does not have | 1       |
        | taking a 5-foot step | has           | 0       |

    Scenario Outline: A step and a spell
      Given the turn includes taking a 5-foot step and casting a spell
      And <order>
      And <scene>
      When I ask what it provokes
      Then the number of attacks of opportunity is <attacks>

      Examples:
        | order                             | scene                           | attacks |
        | the step away comes first         | the enemy's stated reach is 5   | 0       |
        | the step away comes first         | the enemy's stated reach is 6   | 1       |
        | the step away comes first         | the ground is difficult terrain | 1       |
        | the step does not first lead away | the enemy's stated reach is 5   | 1       |

    Scenario Outline: The smallest must enter your square
      Given the character is <size>
      And the turn includes closing in
      When I ask what it provokes
      Then an attack of opportunity is provoked

      Examples:
        | size       |
        | Diminutive |
        | Fine       |

    Scenario: A safe move does not make a potion safe
      Given the turn includes taking a 5-foot step, making a charge, closing in and drinking a potion
      And the step does not first lead away
      And the spell is cast defensively
      When I ask what it provokes
      Then "safe" does not apply

    Scenario: A step alone needs no excuse
      Given the turn includes taking a 5-foot step
      And the step away comes first
      When I ask what it provokes
      Then "unable.stepped" does not apply

    Scenario: Spring Attack needs its attack
      Given the character has Spring Attack
      And the turn includes moving
      When I ask what it provokes
      Then an attack of opportunity is provoked

    Scenario Outline: Springing in and out
      Given the character has <feat>
      And the turn includes <deeds>
      And a melee attack
      And the character wears <armor>
      When I ask what it provokes
      Then the number of attacks of opportunity is <attacks>

      Examples:
        | feat          | deeds                            | armor      | attacks |
        | Spring Attack | closing in, attacking and moving | chainmail  | 0       |
        | Spring Attack | closing in, attacking and moving | full plate | 1       |
        | Spring Attack | attacking and moving             | chainmail  | 1       |
        | Spring Attack | closing in and moving            | chainmail  | 1       |
        | Dodge         | closing in, attacking and moving | chainmail  | 1       |

    Scenario: Springing at one foe
      Given the character has Spring Attack
      And the turn includes closing in, attacking and moving
      And a melee attack
      When I ask what it provokes
      Then no attack of opportunity is provoked

    Scenario Outline: Spring Attack excuses only the movement
      Given the character has Spring Attack
      And the turn includes <deeds>
      And a melee attack
      And the number of enemies is 3
      And the enemy is <state>
      When I ask what it provokes
      Then the number of attacks of opportunity is <attacks>

      Examples:
        | deeds                                             | state       | attacks |
        | closing in, attacking and moving                  | flat-footed | 0       |
        | standing up, closing in, attacking and moving     | shaken      | 3       |
        | standing up, closing in, attacking and closing in | shaken      | 3       |

    Scenario Outline: What Spring Attack does not cover
      Given the character has Spring Attack
      And the turn includes closing in, attacking and moving
      And <scene>
      When I ask what it provokes
      Then the character leaves a threatened square
      And the number of attacks of opportunity is <attacks>

      Examples:
        | scene                                         | attacks |
        | a melee attack and the number of enemies is 3 | 2       |
        | a melee attack and the load is heavy          | 1       |
        | a ranged attack                               | 1       |

    Scenario: Does leaving a threatened square provoke?
      Answer: Yes. Leaving a threatened square provokes, even for another beside the same foe. A 5-foot step or a
      withdrawal avoids it.

      Given the turn includes moving
      When I ask what it provokes
      Then an attack of opportunity is provoked

    Scenario: Can I leave a threatened square without provoking?
      Answer: Yes, by a 5-foot step or a withdrawal. An ordinary move out of it provokes.

      Given the turn includes withdrawing
      When I ask what it provokes
      Then no attack of opportunity is provoked

    Scenario: Does entering a threatened square provoke?
      Answer: No. Only leaving a threatened square provokes, though you must leave one to close on a foe with long
      reach.

      Given the turn includes closing in
      When I ask what it provokes
      Then no attack of opportunity is provoked

    Scenario: Does a 5-foot step provoke?
      Answer: No. A 5-foot step never provokes an attack of opportunity.

      Given the turn includes taking a 5-foot step
      When I ask what it provokes
      Then no attack of opportunity is provoked

    Scenario: Does withdrawing provoke?
      Answer: No. Leaving your first square does not, from foes that you can see. Any other threatened square still
      does.

      Given the turn includes withdrawing
      When I ask what it provokes
      Then no attack of opportunity is provoked

    Scenario: Does a withdrawal protect me beyond the first square?
      Answer: No. Only the square where you start is safe. Leaving any other threatened square provokes.

      Given the turn includes withdrawing
      And the path goes on through threatened squares
      When I ask what it provokes
      Then an attack of opportunity is provoked

    Scenario: Does a withdrawal protect me from an invisible foe?
      Answer: No. Enemies that you cannot see still get their attacks of opportunity as you withdraw.

      Given the turn includes withdrawing
      And the enemy is invisible
      When I ask what it provokes
      Then an attack of opportunity is provoked

    Scenario: Does charging provoke?
      Answer: No. The charge itself does not, but leaving a threatened square on the way does.

      Given the turn includes making a charge
      When I ask what it provokes
      Then no attack of opportunity is provoked
