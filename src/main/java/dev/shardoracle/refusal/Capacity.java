package dev.shardoracle.refusal;

import java.util.concurrent.Semaphore;

/**
 * What all requests share.
 *
 * @param heavyPlaces for requests that are large or long; one that finds none is refused
 * @param waitingPlaces for requests that wait on their client, so that some threads never do
 * @param turns for small requests, which pay for no heap; one that finds none waits for the next
 */
public record Capacity(
    Pool memory, Pool disk, Semaphore heavyPlaces, Semaphore waitingPlaces, Semaphore turns) {}
